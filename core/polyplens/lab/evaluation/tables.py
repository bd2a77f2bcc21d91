"""Figures as lines of text."""

from polyplens.lab.evaluation.metrics import Estimate

INTERVALS = "Brackets hold 95% bootstrap intervals over pictures."


def cell(figure: Estimate | None, decimals: int = 3) -> str:
    if figure is None:
        return "none"
    value, low, high = (f"{each:.{decimals}f}" for each in (figure.value, figure.low, figure.high))
    return f"{value} [{low}, {high}]"


def row(title: str, *cells: str) -> str:
    return (f"  {title:<25} " + "".join(f"{cell:<22} " for cell in cells)).rstrip()
