"""The look and the saving of every chart."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polyplens.base.files import atomic_path


def side_by_side(x_label: str, *titles: str) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(5 * len(titles), 3.8), layout="constrained")
    charts = [figure.add_subplot(1, len(titles), number + 1) for number in range(len(titles))]
    for chart, title in zip(charts, titles, strict=True):
        chart.set(title=title, xlabel=x_label)
        chart.grid(alpha=0.25)
        chart.spines[["top", "right"]].set_visible(False)
    return figure, charts


def save_figure(figure: Figure, path: Path) -> None:
    with atomic_path(path) as temporary:
        figure.savefig(temporary, dpi=120)
