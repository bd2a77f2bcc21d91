"""Fitting a training run to the device that it runs on."""

from collections.abc import Iterable
from typing import TypeVar

import cv2
import torch

from polyplens.base.prefetch import prefetch
from polyplens.base.threads import usable_cores

Batch = TypeVar("Batch")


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
