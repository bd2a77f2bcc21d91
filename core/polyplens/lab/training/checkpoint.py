"""Saving a run as it goes, and taking it up again."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Protocol

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load, save
from torch import Tensor

from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.lab.training.curves import plot_curves

CHECKPOINT = "checkpoint.safetensors"
MODEL = "model.safetensors"
_CHECKPOINT_SECONDS = 60


class Stateful(Protocol):
    def state(self) -> dict[str, Tensor]: ...

    def restore(self, tensors: dict[str, Tensor]) -> None: ...


@dataclass
class RunState:
    step: int = 0
    epoch_losses: list[dict[str, float]] = field(default_factory=list)
    history: list[dict[str, float]] = field(default_factory=list)

    def close_epoch(self, epoch: int, figures: dict[str, float], out: Path) -> str:
        """Adds the epoch's mean losses and `figures` to the history, and returns them as a line."""
        losses, self.epoch_losses = self.epoch_losses, []
        row = {f"{key}_loss": sum(each[key] for each in losses) / len(losses) for key in losses[0]}
        self.history.append({"epoch": epoch, **row, **figures})
        write_atomically(out / "history.json", json.dumps(self.history, indent=1))
        plot_curves(self.history, out / "curves.png")
        return "  ".join(f"{name} {value:.4g}" for name, value in self.history[-1].items())


class Checkpoint:
    """`identity` is all that decides a run's result. Only the same run is resumed."""

    def __init__(self, out: Path, identity: dict[str, Any], learner: Stateful) -> None:
        self._path, self._identity, self._learner = out / CHECKPOINT, identity, learner
        self._saved_at = clock.now()

    def resume(self) -> RunState:
        metadata = require_same_run(self._path.parent, self._identity)
        if metadata is None:
            return RunState()
        # Not mapped: Windows cannot replace a file that a tensor still maps.
        self._learner.restore(load(self._path.read_bytes()))
        return RunState(**json.loads(metadata["progress"]))

    def keep(self, progress: RunState, at_once: bool) -> None:
        if at_once or clock.now() - self._saved_at > _CHECKPOINT_SECONDS:
            tensors = {key: each.cpu().contiguous() for key, each in self._learner.state().items()}
            metadata = {"run": json.dumps(self._identity), "progress": json.dumps(asdict(progress))}
            write_atomically(self._path, save(tensors, metadata))
            self._saved_at = clock.now()


def require_same_run(out: Path, identity: dict[str, Any]) -> dict[str, str] | None:
    """Refuses a folder that holds another run. Returns its checkpoint's header, if it has one."""
    path = out / CHECKPOINT
    if not path.exists():
        if (out / MODEL).exists():
            raise InputError(f"{out} already holds a model; choose another --out")
        return None
    try:
        with safe_open(path, "np") as file:
            metadata: dict[str, str] = file.metadata() or {}
        before = json.loads(metadata["run"])
    except (SafetensorError, KeyError) as error:
        raise InputError(f"{path}: not a readable training checkpoint: {error}") from error
    if changed := [name for name, value in identity.items() if before.get(name) != value]:
        raise InputError(
            f"{out} holds a run with different {', '.join(changed)}; "
            "repeat that run's command to resume it, or choose another --out"
        )
    return metadata


def optimiser_state(optimiser: torch.optim.Optimizer) -> dict[str, Tensor]:
    return {
        f"optimiser/{index}/{name}": value
        for index, moments in optimiser.state_dict()["state"].items()
        for name, value in moments.items()
    }


def restore_optimiser(optimiser: torch.optim.Optimizer, tensors: dict[str, Tensor]) -> None:
    saved = optimiser.state_dict()
    parameters = [each for group in optimiser.param_groups for each in group["params"]]
    for key, values in tensors.items():
        if key.startswith("optimiser/"):
            _, index, name = key.split("/")
            if values.dim():  # The fused update needs the same memory layout as the weight.
                values = torch.empty_like(parameters[int(index)]).copy_(values)
            saved["state"].setdefault(int(index), {})[name] = values
    optimiser.load_state_dict(saved)
