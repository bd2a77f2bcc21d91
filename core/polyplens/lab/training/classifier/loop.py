"""A classifier's training run. The encoder's stage resumes; the memory's is short and restarts."""

import hashlib
from dataclasses import asdict, replace
from pathlib import Path

import torch
from tqdm import tqdm

from polyplens.lab.datasets.classes import ClassifiedPictures
from polyplens.lab.evaluation.classifier.predictions import headline, predict
from polyplens.lab.training.checkpoint import MODEL, Checkpoint
from polyplens.lab.training.classifier.batches import ClassBatches
from polyplens.lab.training.classifier.calibration import FEWEST_PICTURES, calibrate
from polyplens.lab.training.classifier.encoder import EncoderLearner
from polyplens.lab.training.classifier.memory import MemoryLearner, encode_batches
from polyplens.lab.training.hardware import load_ahead
from polyplens.lab.training.recipe import ClassifierRecipe
from polyplens.models.classifier.network import Classifier
from polyplens.models.weights import save_network
from polyplens.video.pictures import read_picture

_MEMORY_PICTURES = 3000  # With fewer, the frozen encoder sees each twice, varied differently.


def train_classifier(
    classifier: Classifier,
    origin: str | None,
    training: ClassifiedPictures,
    validation: ClassifiedPictures,
    recipe: ClassifierRecipe,
    out: Path,
) -> Path:
    """Trains `classifier` where it lies and returns the model's path."""
    description = classifier.description
    targets, truth = (
        each.targets(description.classes, description.multi_label)
        for each in (training, validation)
    )
    batches = ClassBatches(training, targets, recipe)
    learner = EncoderLearner(classifier, recipe, pretrained=origin is not None)
    run = {**asdict(recipe), "origin": origin, "pictures": len(targets)}
    labels = hashlib.sha256(targets.tobytes()).hexdigest()[:16]
    checkpoint = Checkpoint(out, {**run, "labels": labels}, learner)
    progress = checkpoint.resume()

    def validate(with_memory: bool) -> dict[str, float]:
        if not len(truth):
            return {}
        found = predict(classifier.eval(), map(read_picture, validation.labels))
        if with_memory and len(truth) >= FEWEST_PICTURES:
            logits = calibrate(classifier, *map(torch.from_numpy, (found.logits, truth)))
            found = found._replace(with_memory=classifier.scores(logits).numpy())
        kinds = {"without_memory": found.without_memory}
        kinds |= {"with_memory": found.with_memory} if with_memory else {}
        return {k: headline(v, truth, description.multi_label) for k, v in kinds.items()}

    total = recipe.epochs * batches.steps_per_epoch
    loader = load_ahead(batches, range(progress.step, total), classifier.device)
    bar = tqdm(loader, "Encoder", total, initial=progress.step, unit="step", smoothing=0.02)
    for batch in bar:
        epoch = progress.step // batches.steps_per_epoch
        progress.epoch_losses.append(learner.learn(batch, epoch))
        progress.step += 1
        if closing := progress.step % batches.steps_per_epoch == 0:
            due = (recipe.epochs - epoch) % 3 == 1 and epoch + 1 < recipe.epochs
            bar.write(progress.close_epoch(epoch + 1, validate(False) if due else {}, out))
        checkpoint.keep(progress, at_once=closing)

    passes = 2 if len(targets) < _MEMORY_PICTURES else 1
    steps = range(total, total + passes * batches.steps_per_epoch)
    loader = load_ahead(batches, steps, classifier.device)
    with encode_batches(
        classifier.eval(), tqdm(loader, "Features", len(steps), unit="step"), out
    ) as encoded:
        memory = MemoryLearner(classifier, recipe)
        for epoch in range(recipe.epochs):
            progress.epoch_losses = memory.learn_epoch(encoded, epoch)
            figures = validate(True) if epoch + 1 == recipe.epochs else {}
            tqdm.write(progress.close_epoch(recipe.epochs + epoch + 1, figures, out))

    last = progress.history[-1]
    run |= {name: last[name] for name in ("key_address_loss", "spatial_address_loss")}
    classifier.description = replace(description, training=run)
    save_network(classifier, out / MODEL, compact=True)
    return out / MODEL
