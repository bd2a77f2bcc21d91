"""The seam between the engine and a device."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from polyplens.base.results import Floats, PixelBox, Pixels


class GraphOutput(NamedTuple):
    """One frame's share of what `DetectionGraph` returns."""

    candidates: Floats
    oam: Floats | None = None

    @property
    def scores(self) -> Floats:
        """The paper's zeta: objectness times polypness."""
        return self.candidates[:, 4] * self.candidates[:, 5]


class Backend(Protocol):
    name: str

    def run(self, pictures: Sequence[Pixels], fields: Sequence[PixelBox]) -> list[GraphOutput]:
        """Fits each picture's view to the network and runs the graph."""

    def close(self) -> None:
        """Gives the device's memory back now. Nothing may be run afterwards."""
