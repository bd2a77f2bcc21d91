"""A training run: steps, validation, checkpoints, and the final model."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import cv2
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from tqdm import tqdm

from polyplens.datasets.folders import Dataset
from polyplens.datasets.samples import Sample
from polyplens.detector.network import Network
from polyplens.detector.weights import save_network
from polyplens.errors import InputError
from polyplens.files import write_atomically
from polyplens.training.batches import Batches
from polyplens.training.curves import plot_curves
from polyplens.training.learner import Learner
from polyplens.training.recipe import Recipe
from polyplens.training.validation import validate

CHECKPOINT = "checkpoint.safetensors"
MODEL = "model.safetensors"
_CHECKPOINT_SECONDS = 60
_VALIDATIONS = 8


@dataclass
class Progress:
    step: int = 0
    epoch_losses: list[dict[str, float]] = field(default_factory=list)
    history: list[dict[str, float]] = field(default_factory=list)


def train(
    network: Network,
    origin: str | None,
    dataset: Dataset,
    validation: Sequence[Sample],
    recipe: Recipe,
    out: Path,
) -> Path:
    """Trains `network` where it lies and returns the model's path. Resumes a checkpoint in `out`.

    `origin` names the pretrained weights that the network holds, if any.
    """
    batches = Batches(dataset.samples, recipe, network.description.input_size)
    learner = Learner(network, recipe, len(batches), pretrained=origin is not None)
    run = {**asdict(recipe), "origin": origin, "pictures": len(dataset.samples)}
    identity = json.dumps({**run, "labels": _fingerprint(dataset)})
    progress = _resume(learner, out / CHECKPOINT, identity)

    cv2.setNumThreads(1)  # Its threads would only take cores from torch's.
    on_gpu = network.mean.is_cuda
    loader = torch.utils.data.DataLoader(
        batches,
        batch_size=None,
        sampler=range(progress.step, len(batches)),
        num_workers=min((os.cpu_count() or 1) - 1, 14) if on_gpu else 0,
        pin_memory=on_gpu,
    )
    saved_at = time.monotonic()
    bar = tqdm(loader, "Training", len(batches), initial=progress.step, unit="step", smoothing=0.02)
    for batch in bar:
        progress.epoch_losses.append(learner.learn(batch, progress.step))
        progress.step += 1
        epoch, place = divmod(progress.step, batches.steps_per_epoch)
        if place == 0:
            due = (recipe.epochs - epoch) % max(recipe.epochs // _VALIDATIONS, 1) == 0
            _close_epoch(progress, epoch, learner.average, validation if due else ())
            bar.write("  ".join(f"{k} {v:.4g}" for k, v in progress.history[-1].items()))
            write_atomically(out / "history.json", json.dumps(progress.history, indent=1))
            plot_curves(progress.history, out / "curves.png")
        if place == 0 or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            metadata = {"run": identity, "progress": json.dumps(asdict(progress))}
            write_atomically(out / CHECKPOINT, save(learner.state(), metadata))
            saved_at = time.monotonic()

    result = learner.average
    threshold = progress.history[-1].get("threshold", result.description.threshold)
    result.description = replace(result.description, threshold=threshold, training=run)
    save_network(result, out / MODEL, compact=True)
    return out / MODEL


def _close_epoch(
    progress: Progress, epoch: int, network: Network, validation: Sequence[Sample]
) -> None:
    losses = progress.epoch_losses
    row = {f"{name}_loss": sum(each[name] for each in losses) / len(losses) for name in losses[0]}
    if validation:
        row |= validate(network, validation)
    progress.history.append({"epoch": epoch, **row})
    progress.epoch_losses = []


def _fingerprint(dataset: Dataset) -> str:
    digest = hashlib.sha256()
    for sample in dataset.samples:
        digest.update(sample.boxes.tobytes() + sample.classes.tobytes() + b";")
    return digest.hexdigest()[:16]


def _resume(learner: Learner, checkpoint: Path, identity: str) -> Progress:
    if not checkpoint.exists():
        if checkpoint.with_name(MODEL).exists():
            raise InputError(f"{checkpoint.parent} already holds a model; choose another --out")
        return Progress()
    try:
        with safe_open(checkpoint, "np") as file:
            metadata = file.metadata() or {}
        before, now = json.loads(metadata["run"]), json.loads(identity)
    except (SafetensorError, KeyError) as error:
        raise InputError(f"{checkpoint}: not a readable training checkpoint: {error}") from error
    if changed := [name for name in now if before.get(name) != now[name]]:
        raise InputError(
            f"{checkpoint.parent} holds a run with different {', '.join(changed)}; "
            "repeat that run's command to resume it, or choose another --out"
        )
    learner.restore(load_file(checkpoint))
    return Progress(**json.loads(metadata["progress"]))
