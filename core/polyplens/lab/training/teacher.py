"""What a better detector teaches a smaller one: its features, and where unboxed polyps are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from tqdm import tqdm

from polyplens.base.files import atomic_path, write_atomically
from polyplens.base.results import PixelBox
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import POLYP, Sample, outline_boxes
from polyplens.lab.training.hardware import bfloat16_if_native
from polyplens.models.detector.description import ModelDescription
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.pictures import encode_png, read_mask, read_picture

STRIDE = 16  # Of the features that are taught.
_LEAST_SCORE = 0.3  # The picture is known to show a polyp, so the teacher need not be sure.


def taught_layers(description: ModelDescription) -> tuple[int, ...]:
    """The backbone's features at strides 32 and 16."""
    return description.taps.get("backbone", description.taps[description.default_taps])[:2]


@dataclass(frozen=True)
class Lessons:
    """The teacher's features of each training picture's field, made once and kept in a file."""

    path: Path

    @classmethod
    def prepare(
        cls, teacher: Network, samples: Sequence[Sample], size: tuple[int, int], path: Path
    ) -> "Lessons":
        if not path.exists():
            with atomic_path(path) as temporary:
                _write_features(teacher.for_inference(), samples, size, temporary)
        return cls(path)

    @property
    def channels(self) -> int:
        return int(np.load(self.path, mmap_mode="r").shape[1])

    def placed(
        self, index: int, field: PixelBox, placement: np.ndarray, size: tuple[int, int]
    ) -> Tensor:
        """A picture's features, moved as `placement` moved its pixels. They are 0 off the field."""
        features = torch.from_numpy(np.load(self.path, mmap_mode="r")[index].astype(np.float32))
        to_source = np.linalg.inv(np.vstack([placement, (0, 0, 1)])) @ _from_unit((0, 0, *size))
        theta = torch.from_numpy(np.linalg.inv(_from_unit(field)) @ to_source)[None, :2].float()
        shape = [1, 1, size[1] // STRIDE, size[0] // STRIDE]
        grid = F.affine_grid(theta, shape, align_corners=False)
        moved = F.grid_sample(features[None], grid, padding_mode="border", align_corners=False)
        return moved[0] * (grid[0].abs().amax(-1) < 1)


def _from_unit(box: PixelBox) -> np.ndarray:
    """From torch's coordinates, -1 to 1 across `box`, to pixels."""
    x0, y0, x1, y1 = box
    return np.asarray(np.array([[x1 - x0, 0, x0 + x1], [0, y1 - y0, y0 + y1], [0, 0, 2]]) / 2)


@torch.no_grad()
def _write_features(
    teacher: Network, samples: Sequence[Sample], size: tuple[int, int], path: Path
) -> None:
    device, layer = teacher.mean.device, taught_layers(teacher.description)[1]
    channels = teacher.description.layers[layer].channels
    shape = (len(samples), channels, size[1] // STRIDE, size[0] // STRIDE)
    features = np.lib.format.open_memmap(path, "w+", np.float16, shape)
    for start in tqdm(range(0, len(samples), 4), "Teacher", unit="batch"):
        pictures = (read_picture(sample.path) for sample in samples[start : start + 4])
        fitted = np.stack([fit_picture(each, field_of_view(each), size) for each in pictures])
        batch = torch.from_numpy(fitted).to(device).permute(0, 3, 1, 2).float()
        with bfloat16_if_native(device):
            features[start : start + 4] = teacher(batch, [layer])[1][0].half().cpu().numpy()
    features.flush()


def outlined_by(teacher: Network, samples: Sequence[Sample], folder: Path) -> list[Sample]:
    """The samples, with model-labelled outlines on the unboxed ones where the teacher has any."""
    settings = ExplainSettings()
    engine = Engine(EagerBackend(teacher, settings), teacher.description, settings)
    labelled = list(samples)
    for index in tqdm([i for i, each in enumerate(samples) if each.unboxed], "Outlining"):
        path, mask = samples[index].path, folder / f"{index}.png"
        if not mask.exists():
            (found,) = engine.detect([read_picture(path)], _LEAST_SCORE)
            best = tuple(each for each in found.detections if each.score > 0.7 * found.top_score)
            write_atomically(mask, encode_png(replace(found, detections=best).mask()))
        if len(boxes := outline_boxes(read_mask(mask))):
            classes = np.full(len(boxes), POLYP)
            labelled[index] = Sample(path, boxes, classes, partial(read_mask, mask))
    return labelled


class Imitation(nn.Module):
    """The loss of a pupil's backbone against the lessons. It is dropped after training."""

    def __init__(self, pupil: ModelDescription, channels: int) -> None:
        super().__init__()
        widths = (pupil.layers[layer].channels for layer in taught_layers(pupil))
        self.project = nn.Sequential(
            nn.Conv2d(sum(widths), channels, 1), nn.ReLU(), nn.Conv2d(channels, channels, 1)
        )

    def forward(self, coarse: Tensor, middle: Tensor, lessons: Tensor) -> Tensor:
        joined = torch.cat([F.interpolate(coarse, scale_factor=2.0), middle], dim=1)
        taught = lessons.any(1, keepdim=True)
        count = taught.sum().clamp_min(1)
        # What all cells share would make any answer look right.
        wanted = lessons - lessons.sum((0, 2, 3), keepdim=True) / count
        likeness = F.cosine_similarity(self.project(joined).float(), wanted)
        return ((1 - likeness) * taught[:, 0]).sum() / count
