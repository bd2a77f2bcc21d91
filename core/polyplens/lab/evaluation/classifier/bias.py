"""How far a classifier leans on the green panel, and whether its maps show that."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.lab.datasets.panel import blacked_out, find_panel, mirrored_over, pasted, window
from polyplens.lab.evaluation.classifier.accuracy import HEADINGS, Paired, paired
from polyplens.lab.evaluation.classifier.predictions import Predictions, predict
from polyplens.lab.evaluation.classifier.subject import ClassSubject
from polyplens.lab.evaluation.explanations import spread
from polyplens.lab.evaluation.metrics import Estimate, estimate
from polyplens.lab.evaluation.session import Watch
from polyplens.lab.evaluation.tables import cell, row
from polyplens.models.classifier.description import SIZE
from polyplens.models.classifier.network import Classifier
from polyplens.models.explain.metrics import as_shares
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.pictures import read_picture

_AREA = "The panel's area"
_Panelled = tuple[Pixels, PixelBox]


@dataclass(frozen=True)
class PanelBias:
    """`heat` is each method's share of heat on the panel, where it is real and where pasted."""

    with_panel: dict[str, float]
    accuracy: dict[str, Paired]
    heat: dict[str, dict[str, Estimate | None]]

    def as_text(self) -> str:
        shares = ", ".join(f"{name} {share:.0%}" for name, share in self.with_panel.items())
        lines = [f"The green panel is on: {shares}", row("Pictures", *HEADINGS)]
        lines += [figures.as_row(title) for title, figures in self.accuracy.items()]
        lines += ["", row("Share of heat on it", "Its own panel", "A pasted panel")]
        lines += [row(name, *map(cell, each.values())) for name, each in self.heat.items()]
        return "\n".join(lines)


def measure_panel_bias(
    classifier: Classifier,
    paths: Sequence[Path],
    targets: Floats,
    as_is: Predictions,
    most_probed: int,
    watch: Watch,
) -> PanelBias:
    """Real panels are pasted on the pictures of other classes than the one that most has them."""
    boxes = {i: box for i, path in enumerate(paths) if (box := find_panel(read_picture(path)))}
    has_panel = np.isin(np.arange(len(paths)), list(boxes))
    shares = has_panel @ targets / targets.sum(0).clip(1)
    others = np.flatnonzero(~has_panel & (targets[:, shares.argmax()] == 0)).tolist()
    if not boxes or not others:
        raise InputError("--bias needs pictures with a green panel, and other classes without")
    donors = dict(zip(others, cycle(np.random.default_rng(0).permutation(list(boxes)).tolist())))

    def own(index: int) -> _Panelled:
        return read_picture(paths[index]), boxes[index]

    def given(index: int) -> _Panelled:
        return pasted(read_picture(paths[index]), *own(donors[index]))

    def judge(chosen: list[int], altered: Callable[[int], Pixels] | None = None) -> Paired:
        pictures = map(altered, watch(chosen, len(chosen))) if altered else None
        found = predict(classifier, pictures) if pictures else as_is.of(chosen)
        return paired(found, targets[chosen], classifier.description.multi_label)

    accuracy = {
        "Others, as they are": judge(others),
        "Others, panel pasted": judge(others, lambda index: given(index)[0]),
        "With a panel, as they are": judge(list(boxes)),
        "Panel blacked out": judge(list(boxes), lambda index: blacked_out(*own(index))),
        "Panel mirrored away": judge(list(boxes), lambda index: mirrored_over(*own(index))),
    }
    heat: dict[str, dict[str, Estimate | None]] = defaultdict(dict)
    for kind, chosen, load in (("own", list(boxes), own), ("pasted", others, given)):
        probed = spread(chosen, most_probed)
        for method, found in _heat_shares(
            classifier, map(load, watch(probed, len(probed)))
        ).items():
            heat[method][kind] = estimate(found)
    names = classifier.description.classes
    return PanelBias(dict(zip(names, shares.tolist(), strict=True)), accuracy, dict(heat))


def _heat_shares(classifier: Classifier, pictures: Iterable[_Panelled]) -> dict[str, list[float]]:
    """For the top class. An empty map has no share, and is left out."""
    shares: dict[str, list[float]] = defaultdict(list)
    for picture, box in pictures:
        mask = np.zeros(picture.shape[:2], np.uint8)
        mask[window(box)] = 255
        field = field_of_view(picture)
        fitted, panel = fit_picture(picture, field, SIZE), fit_picture(mask, field, SIZE) > 127
        maps = ClassSubject.for_top_class(classifier, fitted).maps(as_shares(fitted[None]))
        for method, (heat,) in maps.items():
            shares[method] += [float(heat[panel].sum() / heat.sum())] if heat.any() else []
        shares[_AREA].append(float(panel.mean()))
    return shares
