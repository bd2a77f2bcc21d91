"""The Inspector: the paper's Figs. 4, 5, 7 and 9, drawn for any picture."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.inspector.trainee_page import trainee_page
from polyplens.models.explain.settings import TAU, ExplainSettings, Weighting
from polyplens.models.explain.trace import Trace, trace
from polyplens.models.model_file import model_path
from polyplens.models.weights import load_network
from polyplens.overlay.sheets import Sheet, captioned, colour_key, grid, heat_tile, page
from polyplens.picture.field_tracker import checked_field
from polyplens.picture.framing import field_of_view, fit_picture

_WEIGHTINGS: dict[Weighting, str] = {"gradcam": "Grad-CAM", "posigrad": "PosiGrad-CAM"}


class Inspector:
    """Explains one picture at a time, step by step, with the network in torch."""

    def __init__(self, model: str | Path | None, settings: ExplainSettings) -> None:
        self._network = load_network(model_path(model)).for_inference()
        self._settings = settings
        backend = EagerBackend(self._network, settings)
        self._engine = Engine(backend, self._network.description, settings)

    def inspect(
        self, picture: Pixels, threshold: float | None = None, field: PixelBox | None = None
    ) -> list[Sheet]:
        """The three sheets, redacted, for a picture's `field`, which by default is found."""
        field = checked_field(field, *picture.shape[1::-1]) if field else field_of_view(picture)
        fitted = fit_picture(picture, field, self._network.description.input_size)
        traces = {
            weighting: trace(self._network, fitted, replace(self._settings, weighting=weighting))
            for weighting in _WEIGHTINGS
        }
        (result,) = self._engine.detect([picture], threshold, [field])
        needed = self._network.description.threshold if threshold is None else threshold
        return [
            Sheet("stages", trainee_page(picture, field, result, needed)),
            Sheet("scores", self._scores(traces["posigrad"])),
            Sheet("weightings", _weightings(traces)),
        ]

    def _scores(self, found: Trace) -> Pixels:
        strides = [scale.stride for scale in self._network.description.scales]

        def block(title: str, maps: list[Floats]) -> Pixels:
            rows = [
                [
                    captioned(
                        heat_tile(values, 1.0, (156, 125), False), f"stride {stride}, anchor {k}"
                    )
                    for k, values in enumerate(anchors, 1)
                ]
                for stride, anchors in zip(strides, maps, strict=True)
            ]
            return captioned(grid(rows, gap=4), title, heading=True)

        both = (("Objectness", found.objectness), ("Polypness", found.polypness))
        before = [block(name, maps) for name, maps in both]
        after = [
            block(f"{name} after thresholding", list(map(np.multiply, maps, found.cells)))
            for name, maps in both
        ]
        note = f"Thresholding keeps cells whose product is {TAU} or more."
        return page(grid([before, after], gap=20), note, colour_key(ends=("0", "1")))


def _weightings(traces: dict[Weighting, Trace]) -> Pixels:
    blocks = []
    for weighting, found in traces.items():
        name = _WEIGHTINGS[weighting]
        oam = heat_tile(found.oam, float(found.oam.max()), (300, 240), True)
        rows = [
            [
                captioned(
                    heat_tile(maps[scale], float(maps.max()), (156, 125), True),
                    f"head {scale + 1}, tap {tap}",
                )
                for tap, maps in enumerate(found.scale_maps, 1)
            ]
            for scale in range(len(found.cells))
        ]
        blocks.append(
            grid([[captioned(oam, f"OAM with {name} weights", True)], [grid(rows, gap=4)]])
        )
    note = "Heads and taps run from coarse to fine. Each column shares one colour scale."
    return page(grid([blocks], gap=20), note, colour_key())
