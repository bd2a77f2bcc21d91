"""A training run: steps, validation, checkpoints, and the final model."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from tqdm import tqdm

from polyplens.engine.choose import open_engine
from polyplens.lab.datasets.folders import Dataset
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.training.batches import Batches
from polyplens.lab.training.checkpoint import MODEL, Checkpoint, require_same_run
from polyplens.lab.training.hardware import load_ahead
from polyplens.lab.training.learner import Learner
from polyplens.lab.training.mining import mined_visits
from polyplens.lab.training.recipe import VALIDATIONS, Recipe
from polyplens.lab.training.start import file_digest
from polyplens.lab.training.teacher import Imitation, Lessons, outlined_by
from polyplens.lab.training.validation import validate
from polyplens.models.detector.network import Network
from polyplens.models.weights import load_network, save_network


def train(
    network: Network,
    origin: str | None,
    dataset: Dataset,
    validation: Sequence[Sample],
    recipe: Recipe,
    out: Path,
    validations: int = VALIDATIONS,
    teacher: Path | None = None,
    miner: Path | None = None,
) -> Path:
    """Trains `network` where it lies and returns the model's path. Resumes a checkpoint in `out`.

    `origin` names the pretrained weights that the network holds, if any. `teacher` is a detector
    to learn from, and `miner` one whose false alarms say which polyp-free pictures are hard.
    """
    samples, size, device = (
        list(dataset.samples),
        network.description.input_size,
        network.mean.device,
    )
    run = {**asdict(recipe), "origin": origin, "pictures": len(samples)}
    run |= {"teacher": teacher and file_digest(teacher), "mine": miner and file_digest(miner)}
    identity = {**run, "labels": _fingerprint(dataset)}
    require_same_run(out, identity)
    visits = lessons = imitation = None
    if miner:
        with open_engine(miner, explain=None, live=True) as engine:
            visits = mined_visits(engine, samples)
    if teacher:
        # Named for the run, so that a start that was killed leaves nothing for another to misread.
        folder = out / f"teacher-{hashlib.sha256(repr(identity).encode()).hexdigest()[:12]}"
        teaching = load_network(teacher).to(device)
        samples = outlined_by(teaching, samples, folder)
        lessons = Lessons.prepare(teaching, samples, size, folder / "features.npy")
        imitation = Imitation(network.description, lessons.channels).to(device)
    batches = Batches(samples, recipe, size, visits, lessons)
    learner = Learner(network, recipe, len(batches), origin is not None, imitation)
    checkpoint = Checkpoint(out, identity, learner)
    progress = checkpoint.resume()

    loader = load_ahead(batches, range(progress.step, len(batches)), device)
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
