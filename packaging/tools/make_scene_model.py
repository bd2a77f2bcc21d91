"""Trains scene.onnx, which tells the inside of the body from everything else.

python packaging/tools/make_scene_model.py --inside DIR... --outside DIR...

It is the first layers of an ImageNet MobileNetV3, pooled, under one linear layer.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from polyplens.base.bundled import SCENE_MODEL
from polyplens.base.results import Pixels
from polyplens.lab.training.appearance import damage, recolour
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.start import starting_network
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.picture.miniature import SIDE
from polyplens.video.pictures import is_picture, read_picture

EXAMPLES = 6000  # Of each class.
LAST_WIDTH = 80  # The backbone is cut after its stage of this many channels.
SIZE = (SIDE, SIDE)


class Scene(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        network = starting_network(Recipe(), ["polyp"], None, None)[0].for_inference()
        layers = network.description.layers[: network.description.backbone_layers]
        count = 1 + max(i for i, layer in enumerate(layers) if layer.channels == LAST_WIDTH)
        self.inputs, self.layers = [each.inputs for each in layers[:count]], network.layers[:count]
        self.pooled = [i for i, layer in enumerate(layers[:count]) if layer.groups > 1][2:]
        self.mean, self.std = network.mean, network.std
        self.verdict = nn.Linear(sum(layers[index].channels for index in self.pooled), 1)

    def features(self, pictures: Tensor) -> Tensor:
        values = {-1: (pictures - self.mean) / self.std}
        for index, (layer, inputs) in enumerate(zip(self.layers, self.inputs, strict=True)):
            values[index] = layer(*(values[source] for source in inputs))
        return torch.cat([values[index].mean((2, 3)) for index in self.pooled], dim=1)

    def forward(self, pictures: Tensor) -> Tensor:
        return torch.sigmoid(self.verdict(self.features(pictures)))


def load(folders: list[Path]) -> list[list[Pixels]]:
    """Each folder's pictures, cut to their views."""
    groups = []
    for folder in folders:
        paths = [p for p in sorted(folder.rglob("*")) if is_picture(p) and "masks" not in p.parts]
        pictures = map(read_picture, paths)
        groups.append([fit_picture(each, field_of_view(each), (320, 320)) for each in pictures])
    return groups


def example(groups: list[list[Pixels]], inside: bool, rng: Generator) -> Pixels:
    group = groups[rng.integers(len(groups))]
    picture: np.ndarray = group[rng.integers(len(group))]
    if rng.random() < 0.08:
        picture = mottled_red(rng) if inside else drawing(rng)
    side = int(len(picture) * (1 if rng.random() < 0.4 else rng.uniform(0.45, 1)))
    x, y = rng.integers(len(picture) - side + 1, size=2)
    picture = np.ascontiguousarray(
        np.rot90(picture[y:, x:][:side, :side], rng.choice([0, 0, 1, 3]))
    )
    if rng.random() < 0.7:
        # Balanced for the colon, an endoscope can show a room in warm colours.
        warm = np.full((8, 8, 3), (170, 125, 105), np.uint8)
        picture = recolour(picture, warm if rng.random() < 0.3 else picture, rng)
    if inside and rng.random() < 0.15:  # Narrow-band light has no red.
        picture = cv2.transform(picture, np.diag(rng.uniform((0.4, 0.9, 0.9), (0.8, 1.4, 1.6))))
    if rng.random() < 0.15:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1, 9 if inside else 4))
    return as_on_screen(damage(np.asarray(picture, np.uint8), rng), rng)


def mottled_red(rng: Generator) -> Pixels:
    grains = [cv2.resize(rng.normal(size=(n, n)), (256, 256)) * rng.random() for n in (4, 16, 80)]
    colour = rng.uniform((130, 50, 40), (230, 120, 100))
    return np.asarray(
        (colour * (1 + 0.2 * np.sum(grains, axis=0))[..., None]).clip(0, 255), np.uint8
    )


def drawing(rng: Generator) -> Pixels:
    """Flat shapes, as in menus and test cards."""
    picture = np.full((256, 256, 3), rng.integers(40, 256, 3), np.uint8)
    for _ in range(rng.integers(3, 12)):
        first, second = rng.integers(256, size=(2, 2)).tolist()
        colour = rng.integers(256, size=3).tolist()
        if rng.random() < 0.6:
            cv2.rectangle(picture, first, second, colour, cv2.FILLED)
        else:
            cv2.ellipse(picture, (first, second, 0.0), colour, cv2.FILLED)
    return picture


def as_on_screen(picture: Pixels, rng: Generator) -> Pixels:
    """Corners, panels and text fall on both classes, so that neither is known by them."""
    picture = np.asarray(cv2.resize(picture, (2 * SIDE, 2 * SIDE)), np.uint8)
    side = len(picture)
    rows, columns = np.abs(np.indices((side, side)) / (side / 2) - 1)
    shape = rng.random()
    if shape < 0.75:
        beyond = rows + columns > rng.uniform(1.5, 1.8)
        picture[np.hypot(rows, columns) > rng.uniform(1, 1.2) if shape < 0.2 else beyond] = 0
    if rng.random() < 0.25:
        height, width = (rng.uniform(0.08, 0.38, 2) * side).astype(int)
        colour = ((0, 0, 0), (20, 185, 145), (255, 255, 255))[rng.choice([0, 0, 1, 2])]
        picture[-height:, :width] = colour
    for _ in range(rng.choice([0, 0, 1, 3, 6])):
        text = "".join(map(chr, rng.integers(48, 91, rng.integers(4, 16))))
        place, colour = rng.integers(side, size=2).tolist(), (int(rng.choice([0, 255, 255])),) * 3
        cv2.putText(picture, text, place, 0, rng.uniform(0.25, 0.6), colour, 1, cv2.LINE_AA)
    return np.asarray(cv2.resize(picture, SIZE, interpolation=cv2.INTER_AREA), np.uint8)


def fit(features: Tensor, outside: Tensor, verdict: nn.Linear) -> None:
    mean, spread = features.mean(0), features.std(0) + 1e-3
    standard = (features - mean) / spread
    optimiser = torch.optim.LBFGS(verdict.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = F.binary_cross_entropy_with_logits(verdict(standard)[:, 0], outside)
        value = value + 2e-3 * verdict.weight.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    with torch.no_grad():
        verdict.weight /= spread
        verdict.bias.sub_(verdict.weight @ mean)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--inside", "--outside"):
        parser.add_argument(name, nargs="+", type=Path, required=True, metavar="DIR")
    options, rng, scene = parser.parse_args(), np.random.default_rng(0), Scene().eval()
    features = []
    for inside, folders in ((True, options.inside), (False, options.outside)):
        groups = load(folders)
        for _ in range(EXAMPLES // 20):
            batch = torch.from_numpy(np.stack([example(groups, inside, rng) for _ in range(20)]))
            features.append(scene.features(batch.permute(0, 3, 1, 2).float()))
    fit(torch.cat(features), (torch.arange(2 * EXAMPLES) >= EXAMPLES).float(), scene.verdict)
    program = torch.onnx.export(scene, (torch.zeros(1, 3, *SIZE),), verbose=False)
    assert program is not None
    model = program.model_proto
    for part in (model.graph, *model.graph.node, *model.graph.value_info):
        del part.metadata_props[:]  # The exporter notes the path of every source file.
    onnx.save(model, SCENE_MODEL)


if __name__ == "__main__":
    main()
