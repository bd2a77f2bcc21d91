"""Trains text-scout.onnx, which points out where in a frame the text detector should look.

python packaging/tools/make_text_scout.py --pictures DIR... --fonts DIR...

It learns from made-up names written on endoscope pictures, and from the real text that the
detector is sure of in them.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from make_scene_model import pictures_in, save_graph
from polyplens.base.bundled import TEXT_SCOUT
from polyplens.base.results import Pixels
from polyplens.lab.redaction.lettering import Ink, Typesetter, fonts_in, overlap, sized
from polyplens.lab.training.appearance import damage, recolour
from polyplens.privacy.text_models import CELL, TextModels
from polyplens.video.pictures import read_picture

PICTURES_PER_FOLDER, LINES, STEPS, BATCH = 170, 3000, 8000, 12
TILE = (224, 112)
TEXT, UNSURE = 255, 128  # In a map of labels. The rest is 0.
FAINTEST = 12  # In levels. Text with less contrast is taught neither way.

Labelled = tuple[Pixels, Pixels]


def layer(before: int, after: int, stride: int = 1, gaps: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, 3, stride, gaps, gaps, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU())


class Scout(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(layer(3, 16, 2), layer(16, 16, 2), layer(16, 32, 2))
        self.words = nn.Sequential(layer(32, 32, 2), layer(32, 32), layer(32, 32, gaps=2))
        self.verdict = nn.Sequential(nn.Conv2d(32, 32, 1), nn.ReLU(), nn.Conv2d(32, 1, 3, 1, 1))
        with torch.no_grad():  # Filters that sum to nothing see strokes, not the ground's colour.
            first = next(self.strokes.parameters())
            first.sub_(first.mean((2, 3), keepdim=True))

    def logits(self, pictures: Tensor) -> Tensor:
        strokes = self.strokes((pictures - 128) / 64)
        result: Tensor = self.verdict(strokes + F.interpolate(self.words(strokes), scale_factor=2))
        return result

    def forward(self, pictures: Tensor) -> Tensor:
        return torch.sigmoid(self.logits(pictures))


def labelled(picture: Pixels, models: TextModels) -> Labelled:
    """Near real text nothing is taught as clean, since the detector misses some of it."""
    labels = np.zeros(picture.shape[:2], np.uint8)
    lines = [each for each in models.detect(picture) if each.box[3] - each.box[1] < 45]
    for (x0, y0, x1, y1), score in lines:
        if score > 0.6:
            cv2.rectangle(labels, (x0 - 40, y0 - 30), (x1 + 40, y1 + 30), UNSURE, cv2.FILLED)
    for (x0, y0, x1, y1), score in lines:
        if score > 0.85 and x1 - x0 > 3 * (y1 - y0):
            cv2.rectangle(labels, (x0 + 3, y0 + 3), (x1 - 3, y1 - 3), TEXT, cv2.FILLED)
    return picture, labels


def ground(pictures: list[Labelled], rng: Generator) -> Labelled:
    """A tile of a picture. Of several, the one with most glints is often taken."""
    tiles = []
    for _ in range(rng.choice([1, 4])):
        picture, labels = pictures[rng.integers(len(pictures))]
        size = np.minimum(np.divide(TILE, rng.uniform(0.8, 1.7)), labels.shape[::-1]).astype(int)
        x, y = rng.integers(labels.shape[::-1] - size + 1)
        place = np.s_[y : y + size[1], x : x + size[0]]
        tiles.append((picture[place], labels[place]))
    picture, labels = max(
        tiles, key=lambda tile: cv2.norm(cv2.Laplacian(tile[0][::2, ::2, 2], -1), cv2.NORM_L2)
    )
    tile = np.asarray(cv2.resize(picture, TILE, interpolation=cv2.INTER_CUBIC), np.uint8)
    labels = np.asarray(cv2.resize(labels, TILE, interpolation=cv2.INTER_NEAREST), np.uint8)
    if rng.random() < 0.3:
        tile = recolour(tile, tile, rng)
    if rng.random() < 0.15:  # A panel, or the screen before the lamp is on.
        place = np.s_[:, : rng.integers(2 * TILE[0])]
        tile[place], labels[place] = rng.integers(rng.choice([20, 256]), size=3), 0
    return tile, labels


def example(pictures: list[Labelled], lines: list[Pixels], rng: Generator) -> Labelled:
    tile, labels = ground(pictures, rng)
    for _ in range(rng.choice([0, 0, 1, 1, 2, 2])):
        height = round(np.exp(rng.uniform(np.log(6), np.log(24 if rng.random() < 0.75 else 60))))
        line = sized(lines[rng.integers(len(lines))], height, rng)
        if rng.random() < 0.07:
            line = np.ascontiguousarray(np.rot90(line, rng.choice([1, 3])))
        x, y = (rng.uniform(0.05, 0.95, 2) * TILE - np.divide(line.shape[::-1], 2)).astype(int)
        contrast = Ink.random(rng).write(tile, line, x, y)
        labels[overlap(tile, line, x, y)[0]] = TEXT if contrast > FAINTEST else UNSURE
    if rng.random() < 0.3:
        tile = np.asarray(cv2.GaussianBlur(tile, (0, 0), rng.uniform(0.5, 1.5)), np.uint8)
    if rng.random() < 0.2:
        noise = rng.standard_normal((*labels.shape, 1), np.float32) * rng.uniform(2, 9)
        tile = (tile + noise).clip(0, 255).astype(np.uint8)
    return damage(tile, rng) if rng.random() < 0.6 else tile, labels


def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy over cells, with more weight on the clean cells that look most like text."""
    text = F.avg_pool2d((labels == TEXT).float(), CELL) > 0.35
    clean = F.max_pool2d(labels.float(), CELL) == 0
    missed, alarms = F.softplus(-logits)[text], F.softplus(logits)[clean]
    worst = alarms.topk(len(alarms) // 50).values
    return (missed.sum() + alarms.sum()) / logits.numel() * 5 + 0.15 * worst.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--pictures", "--fonts"):
        parser.add_argument(name, nargs="+", type=Path, required=True, metavar="DIR")
    options, rng, models = parser.parse_args(), np.random.default_rng(0), TextModels()
    torch.manual_seed(0)
    pictures = [
        labelled(read_picture(path), models)
        for folder in options.pictures
        for path in pictures_in(folder, PICTURES_PER_FOLDER)
    ]
    typesetter = Typesetter(fonts_in(options.fonts))
    lines = [typesetter.line(rng) for _ in range(LINES)]
    scout = Scout().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(scout.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, STEPS, pct_start=0.1)
    losses = []
    for step in range(1, STEPS + 1):
        examples = [example(pictures, lines, rng) for _ in range(BATCH)]
        tiles, labels = (torch.from_numpy(np.stack(each)) for each in zip(*examples, strict=True))
        with torch.autocast("cpu"):
            logits = scout.logits(tiles.permute(0, 3, 1, 2).float())
        loss = loss_of(logits.float(), labels[:, None])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"step {step}: loss {np.mean(losses[-250:]):.3f}", flush=True)
    save_graph(scout.eval(), (576, 1024), TEXT_SCOUT, any_size=True)


if __name__ == "__main__":
    main()
