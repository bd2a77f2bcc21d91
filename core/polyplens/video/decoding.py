"""From FFmpeg's frames to ours: colour, fields, rotation and time."""

from fractions import Fraction

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from av.video.stream import VideoStream

from polyplens.video.deinterlace import deinterlaced, is_combed
from polyplens.video.frame import Frame

_UNSPECIFIED_MATRIX = 2  # AVCOL_SPC_UNSPECIFIED
_TALLEST_STANDARD_DEFINITION = 576
_QUARTER_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_ASSUMED_RATE = 25


class FrameConverter:
    def __init__(self, stream: VideoStream) -> None:
        self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._reformatter = VideoReformatter()  # Shared, so that its tables are built once.

    def __call__(self, decoded: av.VideoFrame, time_s: float) -> Frame:
        matrix = None
        if decoded.colorspace == _UNSPECIFIED_MATRIX and decoded.color_range != ColorRange.JPEG:
            # FFmpeg would take untagged HD for BT.601, which shifts the reds.
            is_hd = decoded.width >= 1280 or decoded.height > _TALLEST_STANDARD_DEFINITION
            matrix = Colorspace.ITU709 if is_hd else Colorspace.ITU601
        converted = self._reformatter.reformat(
            decoded, format="rgb24", src_colorspace=matrix, threads=1
        )
        picture: np.ndarray = converted.to_ndarray()
        if converted is decoded:  # It may be a capture card's own memory.
            picture = picture.copy()
        if decoded.interlaced_frame or is_combed(picture):
            picture = deinterlaced(picture)
        turns = round(decoded.rotation / 90) % 4
        if turns:
            picture = cv2.rotate(picture, _QUARTER_TURNS[turns])
        aspect = 1 / self._pixel_aspect if turns % 2 else self._pixel_aspect
        return Frame(np.asarray(picture, np.uint8), time_s, aspect)


class FrameClock:
    """Seconds since the first frame, always rising, whatever the file's timestamps do."""

    def __init__(self, stream: VideoStream, origin_s: float | None = None) -> None:
        self.origin_s, self.restarts = origin_s, 0
        self._time_base = stream.time_base or Fraction(1, av.time_base)
        # AVI stores decoding order only, so reordered frames carry each other's times.
        self._use_dts = stream.container.format.name == "avi"
        self._step_s = 1 / float(stream.guessed_rate or stream.average_rate or _ASSUMED_RATE)
        self._last_s: float | None = None

    def __call__(self, decoded: av.VideoFrame) -> float:
        stamp = decoded.dts if self._use_dts else decoded.pts
        time_s = 0.0 if self._last_s is None else self._last_s + self._step_s
        if stamp is not None:
            stamp_s = float(stamp * self._time_base)
            # Joined recordings start their timestamps again.
            restarted = self._last_s is not None and stamp_s - (self.origin_s or 0) <= self._last_s
            if self.origin_s is None or restarted:
                self.origin_s = stamp_s - time_s
                self.restarts += restarted
            else:
                time_s = stamp_s - self.origin_s
        self._last_s = time_s
        return time_s
