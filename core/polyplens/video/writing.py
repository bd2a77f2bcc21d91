"""Writes H.264 video files."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.container import OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from polyplens.base.files import atomic_path
from polyplens.video.frame import Frame

_BT709 = 1  # FFmpeg's code for the matrix, the primaries and the transfer curve alike.
_TICK = Fraction(1, 120_000)  # Exact for 24, 25, 30, 50 and 60 a second, and their NTSC cousins.
_LONE_FRAME_TICKS = 4800


class Encoder:
    """Encodes frames, each at its own time, as limited-range BT.709. `options` go to x264."""

    def __init__(
        self, container: OutputContainer, options: dict[str, str], keyframe_s: float
    ) -> None:
        self._container, self._options, self._keyframe_s = container, options, keyframe_s
        self._stream: av.VideoStream | None = None
        self._reformatter = VideoReformatter()
        self._held: Frame | None = None
        # The length of each frame inside x264, by its time.
        self._ticks: dict[int | None, int] = {}
        self._last_ticks, self._keyframe_at_s = _LONE_FRAME_TICKS, -keyframe_s

    def add(self, frame: Frame) -> None:
        """Takes a frame. It is encoded when the next one tells how long it lasts."""
        if self._held:
            self._last_ticks = max(_stamp(frame) - _stamp(self._held), 1)
        self.encode_held()
        self._held = frame

    def finish(self) -> None:
        self.encode_held()
        if self._stream:
            self._mux(self._stream.encode(None))

    def encode_held(self) -> None:
        frame, self._held = self._held, None
        if frame is None:
            return
        picture, (right, bottom) = np.ascontiguousarray(frame.picture), np.mod(frame.size, 2)
        if right or bottom:  # 4:2:0 needs even sides.
            picture = np.pad(picture, ((0, bottom), (0, right), (0, 0)), "edge")
        self._stream = stream = self._stream or self._open(picture.shape, frame.pixel_aspect)
        converted = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(picture, "rgb24"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            threads=1,
        )
        converted.pts, converted.time_base = _stamp(frame), _TICK
        if frame.time_s - self._keyframe_at_s >= self._keyframe_s - 1e-6:
            converted.pict_type, self._keyframe_at_s = PictureType.I, frame.time_s
        self._ticks[converted.pts] = self._last_ticks
        self._mux(stream.encode(converted))

    def _mux(self, packets: Iterable["av.Packet[av.VideoStream]"]) -> None:
        for packet in packets:
            packet.duration = self._ticks.pop(packet.pts)
            self._container.mux(packet)

    def _open(self, shape: tuple[int, ...], pixel_aspect: float) -> av.VideoStream:
        # The rate only guides x264's choice of level and quality.
        rate = Fraction(min(max(round(1 / (self._last_ticks * _TICK)), 1), 120))
        stream = self._container.add_stream("libx264", rate, self._options | {"forced-idr": "1"})
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.height, codec.width = shape[:2]
        codec.pix_fmt, codec.color_range = "yuv420p", ColorRange.MPEG
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.sample_aspect_ratio = Fraction(pixel_aspect).limit_denominator(1000)
        codec.time_base = stream.time_base = _TICK
        codec.thread_type = "AUTO"
        return stream


def _stamp(frame: Frame) -> int:
    return round(frame.time_s / _TICK)


def write_video(
    path: Path, frames: Iterable[Frame], options: dict[str, str], keyframe_s: float = 2.0
) -> None:
    """Writes an MP4 that can start to play before it has all arrived, with no metadata."""
    layout = {"movflags": "+faststart"}
    with atomic_path(path) as temporary, av.open(f"file:{temporary}", "w", "mp4", layout) as file:
        encoder = Encoder(file, options, keyframe_s)
        for frame in frames:
            encoder.add(frame)
        encoder.finish()
