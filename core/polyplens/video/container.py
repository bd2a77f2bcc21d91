"""Opening a video file with FFmpeg, and what its container says of it."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from polyplens.base.errors import InputError
from polyplens.base.threads import usable_cores
from polyplens.video.clip import require_fitting_size

# FFmpeg would draw these as text, or follow them to other files.
_NOT_RECORDINGS = frozenset({"tty", "bin", "xbin", "adf", "idf", "hls", "dash", "concat"})
_MOST_THREADS = 16  # FFmpeg's own ceiling.
_NO_INDEX = "its index is missing or damaged, as when a recorder is switched off before it finishes"


@contextmanager
def opened(
    path: Path, embedded: Callable[[], io.RawIOBase] | None = None
) -> Iterator[tuple[InputContainer, VideoStream]]:
    with ExitStack() as resources:
        header = b""
        try:
            if os.path.exists(path) and not os.path.isfile(path):
                raise InputError(f"{path}: not a file")  # A pipe would block for ever.
            with path.open("rb") as file:
                header = file.read(12)
            if not header:
                raise InputError(f"{path}: the file is empty")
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
        resources.enter_context(container)
        streams = [
            each
            for each in container.streams.video
            if each.codec_context and not each.disposition & Disposition.attached_pic
        ]
        if not streams or container.format.name in _NOT_RECORDINGS:
            raise InputError(f"{path}: it holds no video that can be decoded")
        stream = max(streams, key=lambda each: each.width * each.height)
        require_fitting_size(path, stream.width, stream.height)
        # Left alone, FFmpeg takes one thread more than there are cores, which is slower on few.
        stream.thread_type, stream.thread_count = "AUTO", min(usable_cores(), _MOST_THREADS)
        yield container, stream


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
