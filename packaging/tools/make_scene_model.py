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

EXAMPLES = 8000  # Of each class.
PICTURES_PER_FOLDER = 600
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


def pictures_in(folder: Path, most: int) -> list[Path]:
    """Up to `most` of a folder's pictures, evenly spread, without its masks."""
    paths = [p for p in sorted(folder.rglob("*")) if is_picture(p) and "masks" not in p.parts]
    return [paths[int(i)] for i in np.linspace(0, len(paths), min(most, len(paths)), False)]


def load(folders: list[Path]) -> list[list[Pixels]]:
    """Each folder's pictures, cut to their fields of view."""
    groups = (map(read_picture, pictures_in(folder, PICTURES_PER_FOLDER)) for folder in folders)
    return [[fit_picture(p, field_of_view(p), (320, 320)) for p in group] for group in groups]


def example(groups: list[list[Pixels]], inside: bool, rng: Generator) -> Pixels:
    shares = np.sqrt([len(group) for group in groups])
    group = groups[rng.choice(len(groups), p=shares / shares.sum())]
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
    if not inside and rng.random() < 0.3:
        picture = as_skin(picture, rng)
    if inside and rng.random() < 0.25:
        picture = during_a_resection(picture, rng)
    if rng.random() < 0.15:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1, 9 if inside else 4))
    return as_on_screen(damage(np.asarray(picture, np.uint8), rng), rng)


def as_skin(picture: np.ndarray, rng: Generator) -> Pixels:
    """In the colours of a face or a hand seen close, so that colour alone does not mean mucosa."""
    grey = picture.mean(2, keepdims=True)
    green = rng.uniform(0.58, 0.85)
    skin = (
        grey * rng.uniform(120, 230) / (grey.mean() + 10) * (1, green, green * rng.uniform(0.7, 1))
    )
    return np.asarray((skin + (picture - grey) * rng.uniform(0, 0.5)).clip(0, 255), np.uint8)


def during_a_resection(picture: np.ndarray, rng: Generator) -> Pixels:
    """With a blue lift, an instrument or harsh contrast, which the stills seldom show."""
    side, result = len(picture), picture.astype(np.float32)
    if rng.random() < 0.6:
        dyed = cv2.resize(rng.normal(0.2, 1, (3, 3)), (side, side), interpolation=cv2.INTER_CUBIC)
        blue = result.mean(2, keepdims=True) * rng.uniform((0.3, 0.7, 0.6), (0.8, 1.1, 1.3))
        result += (blue - result) * (2 * dyed).clip(0, 1)[..., None]
    if rng.random() < 0.5:
        result = 255 * (result.clip(0, 255) / 255) ** rng.uniform(1.2, 2.4)
    if rng.random() < 0.5:
        base, tip = (rng.uniform(0, side), side), rng.uniform(0.3, 0.8, 2) * side
        half = rng.uniform(0.05, 0.14) * side
        corners = np.array([np.add(base, (half, 0)), np.add(base, (-half, 0)), tip - 3, tip + 3])
        colour = rng.uniform(120, 255) * rng.uniform((0.7, 0.85, 0.6), 1)
        cv2.fillPoly(result, [cv2.convexHull(corners.astype(np.int32))], colour.tolist())
    return np.asarray(result.clip(0, 255), np.uint8)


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


def save_graph(
    network: nn.Module, shape: tuple[int, int], path: Path, any_size: bool = False
) -> None:
    sides = ({2: 32 * torch.export.Dim("rows"), 3: 32 * torch.export.Dim("columns")},)
    program = torch.onnx.export(
        network,
        (torch.zeros(1, 3, *shape),),
        dynamic_shapes=sides if any_size else None,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    for part in (model.graph, *model.graph.node, *model.graph.value_info):
        del part.metadata_props[:]  # The exporter notes the path of every source file.
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--inside", "--outside"):
        parser.add_argument(name, nargs="+", type=Path, required=True, metavar="DIR")
    options, scene = parser.parse_args(), Scene().eval()
    features = []
    for inside, folders in ((True, options.inside), (False, options.outside)):
        groups, rng = load(folders), np.random.default_rng(0 if inside else 1)
        for _ in range(EXAMPLES // 20):
            batch = torch.from_numpy(np.stack([example(groups, inside, rng) for _ in range(20)]))
            features.append(scene.features(batch.permute(0, 3, 1, 2).float()))
    fit(torch.cat(features), (torch.arange(2 * EXAMPLES) >= EXAMPLES).float(), scene.verdict)
    save_graph(scene, SIZE, SCENE_MODEL)


if __name__ == "__main__":
    main()
