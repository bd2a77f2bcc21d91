"""Video files. Damage is passed over and then reported, so nothing readable is lost."""

import io
import math
import weakref
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream

from polyplens.base.errors import InputError
from polyplens.video.clip import Clip, Decoded
from polyplens.video.container import ends_early, leaps_s, opened, packets, stated_duration_s
from polyplens.video.decoding import FrameClock, FrameConverter, frame_step_s
from polyplens.video.frame import SAME_TIME_S
from polyplens.video.pieces import Pieces

_SEEK_LEADS_S = (0.0, 2.0, 15.0)
_SKIP_LEAD_S = 0.1
_MOST_LEADING = 1000
_PROBES = 128
_PROBE_BYTES = math.lcm(188, 192, 2048)  # Whole packets of TS, MTS and MPEG-PS.


class Recording(Clip):
    """A video file. `embedded` opens the video's bytes, if they are only a part of the file."""

    def __init__(self, path: Path, embedded: Callable[[], io.RawIOBase] | None = None) -> None:
        super().__init__(path)
        self._embedded = embedded
        self._origin_s: float | None = None
        self._idle: list[tuple[ExitStack, InputContainer, VideoStream]] = []
        weakref.finalize(self, _close_all, self._idle)
        with opened(self.path, self._embedded) as (container, stream):
            self._may_be_joined = container.format.name in ("mpegts", "mpeg")
            self.duration_s = stated_duration_s(container, stream)
            self._leaps_s = leaps_s(container, stream)
            if self.duration_s and self._leaps_s:
                self.duration_s -= sum(leap_s - frame_step_s(stream) for leap_s in self._leaps_s)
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
        can_seek = seeks_s and not self._leaps_s and not self._is_joined
        for seek_s in (*(seeks_s if can_seek else ()), 0.0):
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
        """An open container, kept between seeks because opening one decodes several frames."""
        try:
            resources, container, stream = self._idle.pop()
        except IndexError:
            resources = ExitStack()
            container, stream = resources.enter_context(opened(self.path, self._embedded))
        try:
            yield container, stream
        finally:
            stream.cctx.skip_frame = "DEFAULT"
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
        """Each frame and its time from `wanted_s` on. Earlier ones are decoded only if needed."""
        clock = FrameClock(stream, self._origin_s if sought else None)
        count, time_s, start_s, end_s = 0, 0.0, 0.0, 0.0
        damaged_at_s: list[float] = []
        leading: list[av.Packet[Any]] = []  # Those read before the first frame comes out.
        undecoded = 0
        for packet in packets(container):
            if packet is not None and packet.pts is not None and packet.time_base:
                start_s = min(start_s, float(packet.pts * packet.time_base))
                end_s = max(end_s, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet is not None and packet.stream is not stream:
                continue
            if packet is not None and not (count or sought) and len(leading) < _MOST_LEADING:
                leading.append(packet)
            if wanted_s is not None and packet is not None and packet.pts is not None:
                packet_s = float(packet.pts * packet.time_base) - (self._origin_s or 0)
                stream.cctx.skip_frame = (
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
                    self._origin_s, undecoded = clock.origin_s, _shown_before(decoded, leading)
                if wanted_s is None or time_s >= wanted_s:
                    yield decoded, time_s
        if count == 0 and not sought:
            raise InputError(f"{self.path}: no frame of it can be decoded")
        faults = [
            f"its timestamps jump by {gap_s / 3600:.1f} hours at {at_s:.2f} s; the gap is left out"
            for at_s, gap_s in clock.leaps[:1]
        ]
        if undecoded:
            faults.append(
                f"its first {undecoded} frames are lost, because it starts between keyframes; "
                "if a recorder split it from an earlier file, join the two"
            )
            damaged_at_s = [at_s for at_s in damaged_at_s if at_s]
        # A transport stream flags one packet at each seam of joined files, though nothing is lost.
        seams = clock.restarts + len(clock.leaps) if container.format.name == "mpegts" else 0
        # Matroska's stated length includes the sound's lead-in, which has negative times.
        if count and ends_early(container, stream, end_s - start_s):
            faults.append(f"it is cut short at {time_s:.2f} s, and the rest is lost")
        elif len(damaged_at_s) > seams:
            first, last = f"{damaged_at_s[0]:.2f}", f"{damaged_at_s[-1]:.2f}"
            place = f"near {first} s" if first == last else f"between {first} s and {last} s"
            faults.append(f"frames are lost or damaged {place}")
        if faults:
            raise InputError(f"{self.path}: read only in part; {'; '.join(faults)}")


def _shown_before(first: av.VideoFrame, leading: list["av.Packet[Any]"]) -> int:
    """How many frames should have come before the first that could be decoded."""
    wanted = [packet for packet in leading if packet.size and not packet.is_discard]
    if first.pts is None or any(packet.pts is None for packet in wanted):
        keyframes = (index for index, packet in enumerate(wanted) if packet.is_keyframe)
        return next(keyframes, 0) if first.key_frame else 0
    return sum(packet.pts is not None and packet.pts < first.pts for packet in wanted)


def _close_all(idle: list[tuple[ExitStack, InputContainer, VideoStream]]) -> None:
    for resources, _, _ in idle:
        resources.close()


def _can_skip_frames(container: InputContainer, stream: VideoStream) -> bool:
    """Whether frames may go undecoded, which needs every packet to state when it is shown."""
    timed = container.format.name.startswith(("mov", "matroska"))
    return timed and stream.cctx.name in ("h264", "hevc")
