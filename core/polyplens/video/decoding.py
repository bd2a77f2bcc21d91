"""From FFmpeg's frames to ours: colour, fields, orientation and time."""

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from av.video.stream import VideoStream

from polyplens.base.results import Pixels
from polyplens.video.colour import as_bt709, is_hdr_or_wide
from polyplens.video.deinterlace import deinterlaced, is_combed
from polyplens.video.frame import Frame
from polyplens.video.limits import LONGEST_GAP_S

_UNSPECIFIED_MATRIX = 2  # AVCOL_SPC_UNSPECIFIED
_TALLEST_STANDARD_DEFINITION = 576
_FLIP_CODES = {(True, False): 1, (False, True): 0, (True, True): -1}  # Across, down: for cv2.flip.
_ASSUMED_RATE = 25


class FrameConverter:
    """Makes upright, progressive BT.709 RGB of a stream's frames."""

    def __init__(self, stream: VideoStream) -> None:
        self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._reformatter = VideoReformatter()  # Shared, so that its tables are built once.

    def __call__(self, decoded: av.VideoFrame, time_s: float) -> Frame:
        picture = self._as_rgb(decoded)
        if decoded.interlaced_frame or is_combed(picture):
            picture = deinterlaced(picture)
        picture, transposed = _upright(picture, decoded)
        return Frame(picture, time_s, 1 / self._pixel_aspect if transposed else self._pixel_aspect)

    def _as_rgb(self, decoded: av.VideoFrame) -> Pixels:
        is_wide = is_hdr_or_wide(decoded)
        converted = self._reformatter.reformat(
            decoded,
            format="rgb48le" if is_wide else "rgb24",
            src_colorspace=_assumed_matrix(decoded),
            threads=1,
        )
        if is_wide:
            return as_bt709(converted.to_ndarray(), decoded)
        # An unconverted frame may be a capture card's own memory.
        return np.array(converted.to_ndarray(), np.uint8, copy=converted is decoded)


def _assumed_matrix(decoded: av.VideoFrame) -> Colorspace | None:
    if decoded.colorspace != _UNSPECIFIED_MATRIX:
        return None
    if is_hdr_or_wide(decoded):
        return Colorspace.BT2020
    if decoded.color_range == ColorRange.JPEG:
        return None
    # FFmpeg would take untagged HD for BT.601, which shifts the reds.
    is_hd = decoded.width >= 1280 or decoded.height > _TALLEST_STANDARD_DEFINITION
    return Colorspace.ITU709 if is_hd else Colorspace.ITU601


def _upright(picture: np.ndarray, decoded: av.VideoFrame) -> tuple[Pixels, bool]:
    """The picture as its display matrix turns and mirrors it, and whether its axes are swapped."""
    matrix = decoded.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return picture, False
    # The point (p, q) is shown at (a p + c q, b p + d q).
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32, 5).tolist()
    if transposed := abs(b) > abs(a):
        picture, a, d = cv2.transpose(picture), c, b
    if a < 0 or d < 0:
        picture = cv2.flip(picture, _FLIP_CODES[a < 0, d < 0])
    return picture, transposed


class FrameClock:
    """Seconds since the first frame, always rising, whatever the file's timestamps do.

    `restarts` counts the times that they went back. `leaps` has the time and the length in seconds
    of each gap that was too long to be a pause, and was closed.
    """

    def __init__(self, stream: VideoStream, origin_s: float | None = None) -> None:
        self.origin_s, self.restarts = origin_s, 0
        self.leaps: list[tuple[float, float]] = []
        self._time_base = stream.time_base or av.AVRational(1, av.time_base)
        # AVI stores decoding order only, so reordered frames carry each other's times.
        self._use_dts = stream.container.format.name == "avi"
        self._step_s = frame_step_s(stream)
        self._last_s: float | None = None

    def __call__(self, decoded: av.VideoFrame) -> float:
        stamp = decoded.dts if self._use_dts else decoded.pts
        time_s = 0.0 if self._last_s is None else self._last_s + self._step_s
        if stamp is not None:
            stamp_s = float(stamp * self._time_base)
            if self.origin_s is None or self._breaks(stamp_s - self.origin_s):
                self.origin_s = stamp_s - time_s
            else:
                time_s = stamp_s - self.origin_s
        self._last_s = time_s
        return time_s

    def _breaks(self, stated_s: float) -> bool:
        if self._last_s is None:
            return False
        gap_s = stated_s - self._last_s
        self.restarts += gap_s <= 0  # Joined recordings start their timestamps again.
        if gap_s > LONGEST_GAP_S:
            self.leaps.append((self._last_s, gap_s))
        return not 0 < gap_s <= LONGEST_GAP_S


def frame_step_s(stream: VideoStream) -> float:
    return 1 / float(stream.guessed_rate or stream.average_rate or _ASSUMED_RATE)
