"""Times the detector's training steps, and the wait for their batches."""

import time
from pathlib import Path

import numpy as np

from polyplens.analysis.frames import analyze
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.training.batches import Batches
from polyplens.lab.training.hardware import load_ahead
from polyplens.lab.training.learner import Learner
from polyplens.lab.training.recipe import Recipe
from polyplens.models.weights import load_network

_WARM_UP_STEPS = 3


def training_pace(
    pictures: Path, engine: Engine, model: Path, device: str, steps: int
) -> tuple[float, float]:
    """Pictures a second at full size, and the share of the time spent waiting for them."""
    samples = []
    for frame in analyze(pictures, engine):
        boxes = np.array([each.box for each in frame.result.detections], np.float32).reshape(-1, 4)
        samples.append(Sample(pictures / str(frame.name), boxes, np.zeros(len(boxes), np.int64)))
    network, recipe = load_network(model).to(device), Recipe(grow_pictures=False, epochs=1000)
    batches = Batches(samples, recipe, network.description.input_size)
    learner = Learner(network, recipe, len(batches), pretrained=True)
    waits_s, ends = [], [time.perf_counter()]
    for batch in load_ahead(batches, range(_WARM_UP_STEPS + steps), network.mean.device):
        waits_s.append(time.perf_counter() - ends[-1])
        learner.learn(batch, len(waits_s))
        ends.append(time.perf_counter())
    seconds = ends[-1] - ends[_WARM_UP_STEPS]
    return steps * recipe.batch_size / seconds, sum(waits_s[_WARM_UP_STEPS:]) / seconds
