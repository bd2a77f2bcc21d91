"""The chart of a training run."""

from collections.abc import Sequence
from pathlib import Path

from polyplens.base.plots import save_figure, side_by_side


def plot_curves(history: Sequence[dict[str, float]], path: Path) -> None:
    figure, (losses, figures) = side_by_side("Epoch", "Training loss", "Validation")
    for name in sorted({name for row in history for name in row} - {"epoch"}):
        rows = [row for row in history if name in row]
        chart = losses if name.endswith("_loss") else figures
        epochs, values = [row["epoch"] for row in rows], [row[name] for row in rows]
        chart.plot(epochs, values, ".-", label=name.replace("_", " "))
        chart.legend(frameon=False)
    save_figure(figure, path)
