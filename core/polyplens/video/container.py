"""Opening a video file with FFmpeg, and what its container says of it."""

import io
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from polyplens.base.errors import InputError
from polyplens.base.threads import usable_cores
from polyplens.video.limits import LONGEST_GAP_S, require_fitting_size, require_plausible_aspect
from polyplens.video.signatures import HEIF_ADVICE, is_heif, is_video_container

# FFmpeg would draw these as text, or follow them to other files.
_NOT_RECORDINGS = frozenset({"tty", "bin", "xbin", "adf", "idf", "hls", "dash", "concat"})
_ASIDE = Disposition.attached_pic | Disposition.timed_thumbnails
_COMPARED_PACKETS, _LEAST_SHARE_OF_RATE = 120, 1 / 8
_MOST_THREADS = 16  # FFmpeg's own ceiling.
_NO_INDEX = "its index is missing or damaged, as when a recorder is switched off before it finishes"


@contextmanager
def opened(
    path: Path, embedded: Callable[[], io.RawIOBase] | None = None
) -> Iterator[tuple[InputContainer, VideoStream]]:
    """The file's container, and the stream that is its video."""
    with _container(path, embedded) as container:
        streams = _video_streams(container)
        if not streams:
            raise InputError(f"{path}: it holds no video that can be decoded")
        if len(streams) > 1:
            with _container(path, embedded) as second:
                moving = _moving(second)
            streams = [each for each in streams if each.index in moving] or streams
        stream = max(streams, key=_precedence)
        codec = stream.cctx
        require_fitting_size(path, codec.width, codec.height)
        require_plausible_aspect(path, float(stream.sample_aspect_ratio or 1))
        # Left alone, FFmpeg takes one thread more than there are cores, which is slower on few.
        codec.thread_type, codec.thread_count = "AUTO", min(usable_cores(), _MOST_THREADS)
        yield container, stream


def holds_video(path: Path) -> bool:
    """Whether the file has moving pictures, or is a container for them that is damaged."""
    try:
        with _container(path, None) as container:
            # FFmpeg takes many a file for video by its name or a few bytes, and finds no size.
            sized = [each for each in _video_streams(container) if each.cctx.width]
            return bool(sized) and (is_video_container(path) or bool(_moving(container)))
    except InputError:
        return is_video_container(path)


@contextmanager
def _container(path: Path, embedded: Callable[[], io.RawIOBase] | None) -> Iterator[InputContainer]:
    with ExitStack() as resources:
        header = b""
        try:
            if os.path.exists(path) and not os.path.isfile(path):
                raise InputError(f"{path}: not a file")  # A pipe would block for ever.
            with path.open("rb") as file:
                header = file.read(12)
            if not header:
                raise InputError(f"{path}: the file is empty")
            if is_heif(path):  # FFmpeg would give one of its tiles.
                raise InputError(f"{path}: {HEIF_ADVICE}")
            container = av.open(
                resources.enter_context(embedded()) if embedded else f"file:{path}",
                "r",
                container_options={"protocol_whitelist": "file"},  # A file must not reach out.
            )
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except av.FFmpegError as error:
            cause = _NO_INDEX if header[4:8] == b"ftyp" else "not a video, or damaged"
            raise InputError(f"{path}: {cause}") from error
        yield resources.enter_context(container)


def _video_streams(container: InputContainer) -> list[VideoStream]:
    if container.format.name in _NOT_RECORDINGS:
        return []
    return [each for each in container.streams.video if each.cctx and not each.disposition & _ASIDE]


def _moving(container: InputContainer) -> set[int]:
    """The indices of the streams that are video, and not a poster or a thumbnail now and then."""
    indices = {each.index for each in _video_streams(container)}
    ours = (p for p in packets(container) if p and p.size and p.stream_index in indices)
    wanted = 2 if len(indices) == 1 else _COMPARED_PACKETS
    counts = Counter(packet.stream_index for packet in islice(ours, wanted))
    least = max(2, _LEAST_SHARE_OF_RATE * max(counts.values(), default=0))
    return {index for index, count in counts.items() if count >= least}


def _precedence(stream: VideoStream) -> tuple[bool, int]:
    return bool(stream.disposition & Disposition.default), stream.cctx.width * stream.cctx.height


def packets(container: InputContainer) -> Iterator["av.Packet[Any] | None"]:
    """Every stream's packets. If reading fails, the last is None, which drains the decoder."""
    try:
        yield from container.demux()
    except av.FFmpegError:
        yield None


def stated_duration_s(container: InputContainer, stream: VideoStream) -> float | None:
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return container.duration / av.time_base if container.duration else None


def leaps_s(container: InputContainer, stream: VideoStream) -> list[float]:
    """The lengths of the gaps in the timestamps that are too long to be pauses. It seeks."""
    found: list[float] = []
    tick_s = float(stream.time_base)
    start_s = (stream.start_time or 0) * tick_s
    # Each such gap holds one of these moments, so a long file need not be read through.
    moment_s, end_s = start_s + LONGEST_GAP_S, start_s + (stated_duration_s(container, stream) or 0)
    while tick_s and moment_s < end_s:
        try:
            container.seek(int(moment_s / tick_s), stream=stream)
        except av.FFmpegError:
            break
        ours = (p for p in packets(container) if p and p.stream is stream)
        stamps_s = (p.pts * tick_s for p in ours if p.pts is not None)
        around = next((pair for pair in pairwise(stamps_s) if pair[1] > moment_s), None)
        if around is None:
            break
        if around[1] - around[0] > LONGEST_GAP_S:
            found.append(around[1] - around[0])
        moment_s = around[1] + LONGEST_GAP_S
    return found


def ends_early(container: InputContainer, stream: VideoStream, end_s: float) -> bool:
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
