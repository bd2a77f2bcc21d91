"""Video files. Damage is passed over and then reported, so nothing readable is lost."""

import io
import math
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from polyplens.errors import InputError
from polyplens.video.clip import Clip, Decoded, require_fitting_size
from polyplens.video.decoding import FrameClock, FrameConverter
from polyplens.video.frame import SAME_TIME_S
from polyplens.video.pieces import Pieces

# FFmpeg would draw these as text, or follow them to other files.
_NOT_RECORDINGS = frozenset({"tty", "bin", "xbin", "adf", "idf", "hls", "dash", "concat"})
_SEEK_LEADS_S = (0.0, 2.0, 15.0)
_HURRY_LEAD_S = 0.2
_PROBES = 128
_PROBE_BYTES = math.lcm(188, 192, 2048)  # Whole packets of TS, MTS and MPEG-PS.
_NO_INDEX = "its index is missing or damaged, as when a recorder is switched off before it finishes"


class Recording(Clip):
    """`embedded` opens the video's bytes, if they are only a part of the file."""

    def __init__(self, path: Path, embedded: Callable[[], io.RawIOBase] | None = None) -> None:
        super().__init__(path)
        self._embedded = embedded
        self._origin_s: float | None = None
        with self._opened() as (container, stream):
            self._may_be_joined = container.format.name in ("mpegts", "mpeg")
            self.duration_s = _duration_s(container, stream)
            self.frame_count = stream.frames or None
            if self.frame_count is None and self.duration_s and stream.guessed_rate:
                self.frame_count = round(self.duration_s * stream.guessed_rate)

    def decoded(self, start_s: float = 0.0, hurry: bool = False) -> Generator[Decoded, None, None]:
        if start_s > 0 and self._origin_s is None:
            next(self.decoded())  # Times count from the first frame, so that must be known.
        # Containers without an index land after the target; then an earlier landing is tried.
        seeks_s = [start_s - lead for lead in _SEEK_LEADS_S if lead < start_s]
        for seek_s in (*(seeks_s if seeks_s and not self._is_joined else ()), 0.0):
            with self._opened() as (container, stream):
                if seek_s and not self._seek(container, stream, seek_s + SAME_TIME_S):
                    continue
                # If this lands too late, the next attempt skips nothing.
                hurry = hurry and seek_s == start_s > 0 and _can_skip_frames(container, stream)
                wanted_s = start_s - _HURRY_LEAD_S if hurry else None
                frames = self._decode(container, stream, seek_s > 0, wanted_s)
                first = next(frames, None)
                if first is not None and (first[1] <= start_s + SAME_TIME_S or not seek_s):
                    convert = FrameConverter(stream)
                    for frame, time_s in chain([first], frames):
                        size_bytes = sum(plane.buffer_size for plane in frame.planes)
                        yield Decoded(time_s, partial(convert, frame, time_s), size_bytes)
                    return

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
        with self._opened(sampled) as (container, stream):
            stamps = (p.dts for p in _packets(container) if p and p.stream is stream and p.dts)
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
        for packet in _packets(container):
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
        if count and _ends_early(container, stream, end_s):
            raise InputError(f"{partly}; it is cut short at {time_s:.2f} s, and the rest is lost")
        # A transport stream flags one packet at each seam of joined files, though nothing is lost.
        seams = clock.restarts if container.format.name == "mpegts" else 0
        if len(damaged_at_s) > seams:
            first, last = f"{damaged_at_s[0]:.2f}", f"{damaged_at_s[-1]:.2f}"
            place = f"near {first} s" if first == last else f"between {first} s and {last} s"
            raise InputError(f"{partly}; frames are lost or damaged {place}")

    @contextmanager
    def _opened(
        self, embedded: Callable[[], io.RawIOBase] | None = None
    ) -> Iterator[tuple[InputContainer, VideoStream]]:
        with ExitStack() as resources:
            header, embedded = b"", embedded or self._embedded
            try:
                if os.path.exists(self.path) and not os.path.isfile(self.path):
                    raise InputError(f"{self.path}: not a file")  # A pipe would block for ever.
                with self.path.open("rb") as file:
                    header = file.read(12)
                if not header:
                    raise InputError(f"{self.path}: the file is empty")
                container = av.open(
                    resources.enter_context(embedded()) if embedded else f"file:{self.path}",
                    "r",
                    metadata_errors="replace",
                    container_options={"protocol_whitelist": "file"},  # A file must not reach out.
                )
            except OSError as error:
                raise InputError(f"{self.path}: {error.strerror}") from error
            except av.FFmpegError as error:
                cause = _NO_INDEX if header[4:8] == b"ftyp" else "not a video, or damaged"
                raise InputError(f"{self.path}: {cause}") from error
            resources.enter_context(container)
            streams = [
                each
                for each in container.streams.video
                if each.codec_context and not each.disposition & Disposition.attached_pic
            ]
            if not streams or container.format.name in _NOT_RECORDINGS:
                raise InputError(f"{self.path}: it holds no video that can be decoded")
            stream = max(streams, key=lambda each: each.width * each.height)
            require_fitting_size(self.path, stream.width, stream.height)
            stream.thread_type = "AUTO"
            yield container, stream


def _packets(container: InputContainer) -> Iterator["av.Packet[Any] | None"]:
    """Every stream's packets. If reading fails, the last is None, which drains the decoder."""
    try:
        yield from container.demux()
    except av.FFmpegError:
        yield None


def _can_skip_frames(container: InputContainer, stream: VideoStream) -> bool:
    """It needs every packet to state when it is shown."""
    timed = container.format.name.startswith(("mov", "matroska"))
    return timed and stream.codec_context.name in ("h264", "hevc")


def _duration_s(container: InputContainer, stream: VideoStream) -> float | None:
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return container.duration / av.time_base if container.duration else None


def _ends_early(container: InputContainer, stream: VideoStream, end_s: float) -> bool:
    """Whether the packets stop before the length that the file's header states."""
    name = container.format.name
    if name.startswith("mov") and len(entries := stream.index_entries):
        last = entries[len(entries) - 1]
        if container.size and last.pos + last.size > container.size:
            return True
    if name == "avi" and stream.time_base:  # FFmpeg shortens an AVI's duration to fit what is left.
        stated_s = float(stream.frames * stream.time_base)
    elif name.startswith(("mov", "matroska")) and container.duration:
        stated_s = container.duration / av.time_base
    else:
        return False  # The other containers' lengths are estimates.
    return end_s < stated_s - max(0.1, 2.5 / float(stream.average_rate or 25))
