"""A training run: steps, validation, checkpoints, and the final model."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from tqdm import tqdm

from polyplens.lab.datasets.folders import Dataset
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.training.batches import Batches
from polyplens.lab.training.checkpoint import MODEL, Checkpoint
from polyplens.lab.training.hardware import load_ahead
from polyplens.lab.training.learner import Learner
from polyplens.lab.training.recipe import VALIDATIONS, Recipe
from polyplens.lab.training.validation import validate
from polyplens.models.detector.network import Network
from polyplens.models.weights import save_network


def train(
    network: Network,
    origin: str | None,
    dataset: Dataset,
    validation: Sequence[Sample],
    recipe: Recipe,
    out: Path,
    validations: int = VALIDATIONS,
) -> Path:
    """Trains `network` where it lies and returns the model's path. Resumes a checkpoint in `out`.

    `origin` names the pretrained weights that the network holds, if any.
    """
    batches = Batches(dataset.samples, recipe, network.description.input_size)
    learner = Learner(network, recipe, len(batches), pretrained=origin is not None)
    run = {**asdict(recipe), "origin": origin, "pictures": len(dataset.samples)}
    checkpoint = Checkpoint(out, {**run, "labels": _fingerprint(dataset)}, learner)
    progress = checkpoint.resume()

    loader = load_ahead(batches, range(progress.step, len(batches)), network.mean.device)
    bar = tqdm(loader, "Training", len(batches), initial=progress.step, unit="step", smoothing=0.02)
    for batch in bar:
        progress.epoch_losses.append(learner.learn(batch, progress.step))
        progress.step += 1
        epoch, place = divmod(progress.step, batches.steps_per_epoch)
        if place == 0:
            due = (recipe.epochs - epoch) % max(recipe.epochs // validations, 1) == 0
            figures = validate(learner.average, validation) if due and validation else {}
            bar.write(progress.close_epoch(epoch, figures, out))
        checkpoint.keep(progress, at_once=place == 0)

    result = learner.average
    threshold = progress.history[-1].get("threshold", result.description.threshold)
    result.description = replace(result.description, threshold=threshold, training=run)
    save_network(result, out / MODEL, compact=True)
    return out / MODEL


def _fingerprint(dataset: Dataset) -> str:
    digest = hashlib.sha256()
    for sample in dataset.samples:
        digest.update(sample.boxes.tobytes() + sample.classes.tobytes() + b";")
    return digest.hexdigest()[:16]
