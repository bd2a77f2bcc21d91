"""Fitting a training run to the device that it runs on."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import cv2
import torch

from polyplens.base.errors import EngineError
from polyplens.base.prefetch import prefetch
from polyplens.base.threads import usable_cores
from polyplens.engine.choose import ComputeDevice, resolve_device

Batch = TypeVar("Batch")


def working_device(device: ComputeDevice, warn: Callable[[str], None]) -> str:
    """Where torch will run. A GPU that this build of torch has no kernels for is passed over."""
    if resolve_device(device) == "cpu":
        return "cpu"
    try:
        torch.ones(2, device="cuda").sum().item()
    except RuntimeError as error:
        cause = f"this build of torch cannot use the GPU ({str(error).splitlines()[0]})"
        if device == "cuda":
            raise EngineError(cause) from error
        warn(f"{cause}; running on the CPU")
        return "cpu"
    return "cuda"


def load_ahead(
    batches: torch.utils.data.Dataset[Batch], steps: range, device: torch.device
) -> Iterable[Batch]:
    cv2.setNumThreads(1)  # Its threads would only take cores from torch's.
    if device.type == "cpu":  # Worker processes would cost more than they save here.
        return prefetch((batches[step] for step in steps), depth=2)
    workers = min(max(usable_cores() - 1, 1), 14)
    return torch.utils.data.DataLoader(
        batches, batch_size=None, sampler=steps, num_workers=workers, pin_memory=True
    )


def bfloat16_if_native(device: torch.device) -> torch.autocast:
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=bool(native))
