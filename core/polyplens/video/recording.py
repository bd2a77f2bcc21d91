"""Video files. Damage is passed over and then reported, so nothing readable is lost."""

import io
import math
import weakref
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream

from polyplens.base.errors import InputError
from polyplens.video.clip import Clip, Decoded
from polyplens.video.container import ends_early, opened, packets, stated_duration_s
from polyplens.video.decoding import FrameClock, FrameConverter
from polyplens.video.frame import SAME_TIME_S
from polyplens.video.pieces import Pieces

_SEEK_LEADS_S = (0.0, 2.0, 15.0)
_SKIP_LEAD_S = 0.1
_PROBES = 128
_PROBE_BYTES = math.lcm(188, 192, 2048)  # Whole packets of TS, MTS and MPEG-PS.


class Recording(Clip):
    """`embedded` opens the video's bytes, if they are only a part of the file."""

    def __init__(self, path: Path, embedded: Callable[[], io.RawIOBase] | None = None) -> None:
        super().__init__(path)
        self._embedded = embedded
        self._origin_s: float | None = None
        self._idle: list[tuple[ExitStack, InputContainer, VideoStream]] = []
        weakref.finalize(self, _close_all, self._idle)
        with opened(self.path, self._embedded) as (container, stream):
            self._may_be_joined = container.format.name in ("mpegts", "mpeg")
            self.duration_s = stated_duration_s(container, stream)
            self.frame_count = stream.frames or None
            if self.frame_count is None and self.duration_s and stream.guessed_rate:
                self.frame_count = round(self.duration_s * stream.guessed_rate)

    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        if start_s > 0 and self._origin_s is None:
            next(self.decoded())  # Times count from the first frame, so that must be known.
        # Containers without an index land after the target; then an earlier landing is tried.
        seeks_s = [start_s - lead for lead in _SEEK_LEADS_S if lead < start_s]
        for seek_s in (*(seeks_s if seeks_s and not self._is_joined else ()), 0.0):
            opening = self._reused() if seek_s else opened(self.path, self._embedded)
            with opening as (container, stream):
                if seek_s and not self._seek(container, stream, seek_s + SAME_TIME_S):
                    continue
                # If this lands too late, the next attempt skips nothing.
                skip_ahead = (
                    skip_ahead and seek_s == start_s > 0 and _can_skip_frames(container, stream)
                )
                wanted_s = start_s - _SKIP_LEAD_S if skip_ahead else None
                frames = self._decode(container, stream, seek_s > 0, wanted_s)
                first = next(frames, None)
                if first is not None and (first[1] <= start_s + SAME_TIME_S or not seek_s):
                    convert = FrameConverter(stream)
                    for frame, time_s in chain([first], frames):
                        size_bytes = sum(plane.buffer_size for plane in frame.planes)
                        yield Decoded(time_s, partial(convert, frame, time_s), size_bytes)
                    return

    @contextmanager
    def _reused(self) -> Iterator[tuple[InputContainer, VideoStream]]:
        """Opening decodes several frames, which would be a good part of every seek."""
        try:
            resources, container, stream = self._idle.pop()
        except IndexError:
            resources = ExitStack()
            container, stream = resources.enter_context(opened(self.path, self._embedded))
        try:
            yield container, stream
        finally:
            stream.codec_context.skip_frame = "DEFAULT"
            self._idle.append((resources, container, stream))

    @cached_property
    def _is_joined(self) -> bool:
        """Whether the timestamps start again part-way, so that one may name several frames."""
        if not self._may_be_joined:
            return False
        size, sampled = self.path.stat().st_size, None
        if size > 2 * _PROBES * _PROBE_BYTES and not self._embedded:
            starts = (
                np.linspace(0, size // _PROBE_BYTES - 1, _PROBES, dtype=np.int64) * _PROBE_BYTES
            )
            sampled = partial(
                Pieces, self.path, [(start, _PROBE_BYTES) for start in starts.tolist()]
            )
        with opened(self.path, sampled or self._embedded) as (container, stream):
            stamps = (p.dts for p in packets(container) if p and p.stream is stream and p.dts)
            return any(later < earlier for earlier, later in pairwise(stamps))

    def _seek(self, container: InputContainer, stream: VideoStream, time_s: float) -> bool:
        if self._origin_s is None or not stream.time_base:
            return False
        try:
            container.seek(int((self._origin_s + time_s) / stream.time_base), stream=stream)
        except av.FFmpegError:
            return False
        return True

    def _decode(
        self, container: InputContainer, stream: VideoStream, sought: bool, wanted_s: float | None
    ) -> Iterator[tuple[av.VideoFrame, float]]:
        """Before `wanted_s`, only frames that others depend on are decoded, and none is given."""
        clock = FrameClock(stream, self._origin_s if sought else None)
        count, time_s, end_s = 0, 0.0, 0.0
        damaged_at_s: list[float] = []
        for packet in packets(container):
            if packet is not None and packet.pts is not None and packet.time_base:
                end_s = max(end_s, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet is not None and packet.stream is not stream:
                continue
            if wanted_s is not None and packet is not None and packet.pts is not None:
                packet_s = float(packet.pts * packet.time_base) - (self._origin_s or 0)
                stream.codec_context.skip_frame = (
                    "NONREF" if packet_s < wanted_s - SAME_TIME_S else "DEFAULT"
                )
            try:
                frames = stream.decode(packet)
                damaged = packet is None or packet.is_corrupt or any(f.is_corrupt for f in frames)
            except av.FFmpegError:
                frames, damaged = [], True
            # After a seek, frames that refer to what was skipped are no sign of damage.
            if damaged and not sought:
                damaged_at_s.append(time_s)
            for decoded in frames:
                time_s, count = clock(decoded), count + 1
                if count == 1 and not sought:
                    self._origin_s = clock.origin_s
                if wanted_s is None or time_s >= wanted_s:
                    yield decoded, time_s
        if count == 0 and not sought:
            raise InputError(f"{self.path}: no frame of it can be decoded")
        partly = f"{self.path}: read only in part"
        if count and ends_early(container, stream, end_s):
            raise InputError(f"{partly}; it is cut short at {time_s:.2f} s, and the rest is lost")
        # A transport stream flags one packet at each seam of joined files, though nothing is lost.
        seams = clock.restarts if container.format.name == "mpegts" else 0
        if len(damaged_at_s) > seams:
            first, last = f"{damaged_at_s[0]:.2f}", f"{damaged_at_s[-1]:.2f}"
            place = f"near {first} s" if first == last else f"between {first} s and {last} s"
            raise InputError(f"{partly}; frames are lost or damaged {place}")


def _close_all(idle: list[tuple[ExitStack, InputContainer, VideoStream]]) -> None:
    for resources, _, _ in idle:
        resources.close()


def _can_skip_frames(container: InputContainer, stream: VideoStream) -> bool:
    """It needs every packet to state when it is shown."""
    timed = container.format.name.startswith(("mov", "matroska"))
    return timed and stream.codec_context.name in ("h264", "hevc")
