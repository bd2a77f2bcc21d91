"""Which slots each class uses: the supplement's Table 4 and Figs. 1-4."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure

from polyplens.base.plots import save_figure
from polyplens.base.results import Floats
from polyplens.lab.evaluation.classifier.predictions import Predictions
from polyplens.lab.evaluation.explanations import spread
from polyplens.lab.evaluation.metrics import Estimate, estimate
from polyplens.lab.evaluation.tables import cell, row
from polyplens.models.classifier.memory import divergence
from polyplens.models.classifier.network import Classifier

_PEAK_SHARE = 0.25  # Of the class's highest slot.
_EXAMPLES, _MOST_PLOTTED = 3, 20
_LOSSES = {"spatial_address_loss": "KL(p' || p_s)", "key_address_loss": "KL(p' || p)"}


@dataclass(frozen=True)
class Addresses:
    """`peaks` are the slots on which each class's mean address p peaks."""

    last_epoch: dict[str, float | None]
    here: dict[str, Estimate | None]
    peaks: dict[str, list[int]]
    share_on_peaks: dict[str, float]
    shared_slots: list[int]

    def as_text(self) -> str:
        lines = [row("Address loss", "Last training epoch", "These pictures")]
        for name, title in _LOSSES.items():
            trained = self.last_epoch[name]
            lines += [
                row(title, "none" if trained is None else f"{trained:.3g}", cell(self.here[name]))
            ]
        lines += ["", row("Class", "Share of p on peaks", "Slots on which p peaks")]
        lines += [
            row(name, f"{self.share_on_peaks[name]:.2f}", " ".join(map(str, slots)))
            for name, slots in self.peaks.items()
        ]
        shared = " ".join(map(str, self.shared_slots)) or "none"
        return "\n".join([*lines, f"  Slots that classes share: {shared}"])


@torch.no_grad()
def study_addresses(classifier: Classifier, found: Predictions, targets: Floats) -> Addresses:
    taught = classifier.memory.label_address(torch.tensor(targets, device=classifier.device)).cpu()
    pupils = zip(_LOSSES, (found.spatial_address, found.key_address), strict=True)
    means = {name: found.key_address[own].mean(0) for name, own in _members(classifier, targets)}
    peaks = {name: np.flatnonzero(p > _PEAK_SHARE * p.max()).tolist() for name, p in means.items()}
    uses = np.bincount([slot for slots in peaks.values() for slot in slots])
    return Addresses(
        {name: classifier.description.training.get(name) for name in _LOSSES},
        {name: estimate(divergence(taught, torch.tensor(p).log())) for name, p in pupils},
        peaks,
        {name: float(means[name][slots].sum()) for name, slots in peaks.items()},
        np.flatnonzero(uses > 1).tolist(),
    )


def _members(classifier: Classifier, targets: Floats) -> list[tuple[str, list[int]]]:
    """Each class that has pictures, with those that show nothing else if there are any."""
    members = []
    for name, own in zip(classifier.description.classes, targets.T > 0, strict=True):
        alone = own & (targets.sum(1) == 1)
        if own.any():
            members.append((name, np.flatnonzero(alone if alone.any() else own).tolist()))
    return members


def plot_addresses(classifier: Classifier, found: Predictions, targets: Floats, path: Path) -> None:
    """A row for each class: the mean of its pictures, then three of them."""
    members = _members(classifier, targets)[:_MOST_PLOTTED]
    if not members:
        return
    figure = Figure(figsize=(13, 0.8 + 1.5 * len(members)), layout="constrained")
    charts = figure.subplots(len(members), _EXAMPLES + 1, sharex=True, sharey=True, squeeze=False)
    slots = np.arange(classifier.description.slots)
    for line, (name, own) in zip(charts, members, strict=True):
        shown = {f"{name}: mean of {len(own)}": own}
        shown |= {f"picture {index + 1}": [index] for index in spread(own, _EXAMPLES)}
        for chart, (title, chosen) in zip(line, shown.items(), strict=False):
            chart.bar(slots, found.key_address[chosen].mean(0), label="keys, p")
            spatial = found.spatial_address[chosen].mean(0)
            chart.plot(slots, spatial, ".", color="C1", label="spatial dictionary, p_s")
            chart.set_title(title, loc="left", fontsize=10, parse_math=False)
            chart.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("Slot")
    labelled = charts[0, 0].get_legend_handles_labels()
    figure.legend(*labelled, loc="outside upper right", ncols=2, frameon=False)
    save_figure(figure, path)
