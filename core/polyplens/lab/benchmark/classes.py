"""Times the frame classifier's maps, each from a picture at its input size."""

import time
from collections.abc import Sequence
from functools import partial

import torch

from polyplens.base.bundled import DEFAULT_CLASSIFIER
from polyplens.base.results import Pixels
from polyplens.lab.benchmark.timer import median_ms
from polyplens.models.classifier.network import as_input
from polyplens.models.explain.baselines import grad_cam_package
from polyplens.models.explain.class_maps import class_maps
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.models.weights import load_classifier


def class_times_ms(fitted: Sequence[Pixels]) -> dict[str, float]:
    classifier, package = load_classifier(DEFAULT_CLASSIFIER), grad_cam_package()

    def explain(method: str, index: int) -> None:
        features = classifier.encode(as_input(fitted[index : index + 1]))
        class_maps(classifier, features, int(classifier.memory(features).argmax()), method)

    works = {each.title: partial(explain, name) for name, each in CLASS_METHODS.items()}
    times_ms = median_ms(works, frames=6)
    whole = package.AblationCAM(classifier, [classifier.features[-1]], batch_size=4)
    started = time.perf_counter()
    with torch.no_grad():
        whole(as_input(fitted[:1]), None)
    return times_ms | {"Ablation-CAM on the whole model": 1000 * (time.perf_counter() - started)}
