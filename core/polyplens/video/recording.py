"""Video files. Damage is passed over and then reported, so nothing readable is lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from polyplens.errors import InputError
from polyplens.video.decoding import FrameClock, FrameConverter
from polyplens.video.frame import Frame
from polyplens.video.pictures import MOST_PIXELS

# FFmpeg would draw these as text, or follow them to other files.
_NOT_RECORDINGS = frozenset({"tty", "bin", "xbin", "adf", "idf", "hls", "dash", "concat"})
_SEEK_LEADS_S = (0.0, 2.0, 15.0)


class Recording:
    is_live = False

    def __init__(self, path: Path) -> None:
        self.path, self.label = path, path.name
        self._origin_s: float | None = None
        with self._opened() as (container, stream):
            self.duration_s = _duration_s(container, stream)
            self.frame_count = stream.frames or None
            if self.frame_count is None and self.duration_s and stream.guessed_rate:
                self.frame_count = round(self.duration_s * stream.guessed_rate)

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """From the frame on show at `start_s`. Raises InputError after the last good one."""
        if start_s > 0 and self._origin_s is None:
            next(self.frames())  # Times count from the first frame, so that must be known.
        # Containers without an index land after the target; then an earlier landing is tried.
        for seek_s in (*(start_s - lead for lead in _SEEK_LEADS_S if lead < start_s), 0.0):
            with self._opened() as (container, stream):
                if seek_s and not self._seek(container, stream, seek_s):
                    continue
                decoded = self._decode(container, stream, sought=seek_s > 0)
                first = next(decoded, None)
                if first is not None and (first[1] <= start_s or not seek_s):
                    yield from _from_time(first, decoded, start_s, FrameConverter(stream))
                    return

    def _seek(self, container: InputContainer, stream: VideoStream, time_s: float) -> bool:
        if self._origin_s is None or not stream.time_base:
            return False
        try:
            container.seek(int((self._origin_s + time_s) / stream.time_base), stream=stream)
        except av.FFmpegError:
            return False
        return True

    def _decode(
        self, container: InputContainer, stream: VideoStream, sought: bool
    ) -> Iterator[tuple[av.VideoFrame, float]]:
        clock = FrameClock(stream, self._origin_s if sought else None)
        count, time_s, end_s = 0, 0.0, 0.0
        damaged_at_s: list[float] = []
        for packet in _packets(container):
            if packet is not None and packet.pts is not None and packet.time_base:
                end_s = max(end_s, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet is not None and packet.stream is not stream:
                continue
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
                yield decoded, time_s
        if count == 0 and not sought:
            raise InputError(f"{self.path}: no frame of it can be decoded")
        partly = f"{self.path}: read only in part"
        if count and _ends_early(container, stream, end_s):
            raise InputError(f"{partly}; it is cut short at {time_s:.2f} s")
        # A transport stream flags one packet at each seam of joined files, though nothing is lost.
        seams = clock.restarts if container.format.name == "mpegts" else 0
        if len(damaged_at_s) > seams:
            raise InputError(f"{partly}; it is damaged near {damaged_at_s[0]:.2f} s")

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, VideoStream]]:
        try:
            with self.path.open("rb") as file:
                header = file.read(132)
            if not header:
                raise InputError(f"{self.path}: the file is empty")
            if header[128:] == b"DICM":  # FFmpeg would open it, and silently lose frames.
                raise InputError(f"{self.path}: DICOM is not supported; export it as a video")
            container = av.open(
                f"file:{self.path}",
                metadata_errors="replace",
                container_options={"protocol_whitelist": "file"},  # A file must not reach out.
            )
        except (OSError, av.FFmpegError) as error:
            cause = error.strerror if isinstance(error, OSError) else "not a video, or damaged"
            raise InputError(f"{self.path}: {cause}") from error
        with container:
            streams = [
                each
                for each in container.streams.video
                if each.codec_context and not each.disposition & Disposition.attached_pic
            ]
            if not streams or container.format.name in _NOT_RECORDINGS:
                raise InputError(f"{self.path}: it holds no video that can be decoded")
            stream = max(streams, key=lambda each: each.width * each.height)
            if stream.width * stream.height > MOST_PIXELS:
                limit = MOST_PIXELS // 10**6
                raise InputError(f"{self.path}: larger than the limit of {limit} megapixels")
            stream.thread_type = "AUTO"
            yield container, stream


def _packets(container: InputContainer) -> Iterator["av.Packet[Any] | None"]:
    """Every stream's packets. If reading fails, the last is None, which drains the decoder."""
    try:
        yield from container.demux()
    except av.FFmpegError:
        yield None


def _from_time(
    first: tuple[av.VideoFrame, float],
    rest: Iterator[tuple[av.VideoFrame, float]],
    start_s: float,
    convert: FrameConverter,
) -> Iterator[Frame]:
    held = first
    if start_s > 0:
        for following in rest:
            if following[1] > start_s + 1e-6:
                yield convert(*held)
                held = following
                break
            held = following
    yield convert(*held)
    for following in rest:
        yield convert(*following)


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
