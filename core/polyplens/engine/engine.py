"""Frames in, results out, on whichever back end was opened."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from polyplens.base.errors import EngineError
from polyplens.base.results import Detection, FrameResult, Heatmap, PixelBox, Pixels, as_box
from polyplens.engine.backend import Backend, GraphOutput
from polyplens.models.detector.description import ModelDescription
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.models.explain.settings import ExplainSettings
from polyplens.picture.framing import field_of_view, require_rgb

NMS_OVERLAP = 0.5
MOST_DETECTIONS = 100
_MOST_CANDIDATES = 1000


@dataclass(frozen=True)
class Engine:
    """A ready detector, for one thread at a time. `notice` says why a device was passed over."""

    backend: Backend
    description: ModelDescription
    explain: ExplainSettings | None
    notice: str | None = None
    model_id: str = ""
    model_name: str = "custom"  # Or "fast" or "careful".

    def close(self) -> None:
        self.backend.close()

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def name(self) -> str:
        return self.backend.name

    def detect(
        self,
        pictures: Sequence[Pixels],
        threshold: float | None = None,
        fields: Sequence[PixelBox] | None = None,
        outlines: bool = True,
    ) -> list[FrameResult]:
        """Each RGB picture's own detections of at least `threshold` (default: the model's).

        `fields` are the parts to search. By default, each picture's field of view is found.
        A tracker needs no `outlines`, because it cuts its own from the smoothed map.
        """
        require_rgb(pictures)
        if len(pictures) == 0:
            return []
        least = self.description.threshold if threshold is None else threshold
        fields = fields or [field_of_view(picture) for picture in pictures]
        outputs = self.backend.run(pictures, fields)
        return [
            self.finish(*frame, least, outlines)
            for frame in zip(pictures, fields, outputs, strict=True)
        ]

    def finish(
        self,
        picture: Pixels,
        field: PixelBox,
        output: GraphOutput,
        threshold: float,
        outlines: bool = True,
    ) -> FrameResult:
        """Non-maximum suppression and PAM, in the source's pixels."""
        # Without this, a broken model would look like a clean colon.
        if not all(np.isfinite(part).all() for part in output if part is not None):
            raise EngineError(f"the detector ({self.name}) gave values that are not numbers")
        height, width = picture.shape[:2]
        detections, oam = self._suppress_overlaps(output, field, threshold), None
        if output.oam is not None and self.explain is not None:
            oam = Heatmap(output.oam, as_box(field))
            if outlines:
                detections = add_polyp_maps(detections, oam, self.explain.outline)
        return FrameResult(width, height, detections, oam, float(output.scores.max()), field)

    def _suppress_overlaps(
        self, output: GraphOutput, field: PixelBox, threshold: float
    ) -> tuple[Detection, ...]:
        scores = output.scores
        chosen = scores >= threshold
        candidates, scores = output.candidates[chosen], scores[chosen]
        size = np.array(self.description.input_size)
        corners = candidates[:, :4].reshape(-1, 2, 2).clip(0, size)
        rectangles = np.hstack([corners[:, 0], corners[:, 1] - corners[:, 0]])
        kept = cv2.dnn.NMSBoxes(
            rectangles.tolist(), scores.tolist(), 0.0, NMS_OVERLAP, top_k=_MOST_CANDIDATES
        )
        kept = [index for index in kept if rectangles[index, 2:].min() >= 1]
        origin, far = np.reshape(field, (2, 2))
        boxes = (origin + corners / size * (far - origin)).reshape(-1, 4)
        return tuple(
            Detection(as_box(boxes[index]), float(scores[index]), float(candidates[index, 4]))
            for index in kept[:MOST_DETECTIONS]
        )
