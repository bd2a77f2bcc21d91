"""From what the user names to the right kind of source."""

import os
import re
import sys
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.video.capture import STREAM_SCHEMES, LiveSource, generated, network_stream, pipe
from polyplens.video.clip import Clip
from polyplens.video.devices import CaptureDevice, device_named, list_devices
from polyplens.video.recording import Recording
from polyplens.video.sequence import PictureSequence
from polyplens.video.signatures import is_dicom

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".dv", ".mkv", ".webm", ".mxf", ".wmv", ".asf", ".flv"}
    | {".mpg", ".mpeg", ".m1v", ".m2v", ".vob", ".ts", ".mts", ".m2ts", ".m2t", ".3gp"}
    | {".h264", ".264", ".h265", ".hevc", ".y4m", ".dcm", ".dicom"}
    | {".mod", ".tod", ".mjpg", ".mjpeg", ".ogv"}
)


def open_clip(path: Path, fps: float | None = None) -> Clip:
    """A video, a DICOM file, or with `fps`, a folder of numbered pictures."""
    if os.path.isdir(path):
        if fps is None:
            raise InputError(f"{path}: to read a folder of numbered pictures, give --fps")
        return PictureSequence(path, fps)
    if is_dicom(path):  # FFmpeg would open it, and silently lose frames.
        from polyplens.video.dicom import open_dicom

        return open_dicom(path, fps)
    return Recording(path)


def open_source(name: str, fps: float | None = None) -> Clip | LiveSource | CaptureDevice:
    """A file, a pipe, a stream's address, `lavfi:GRAPH`, a device's number, or `device:NAME`."""
    if os.path.isfile(name) or (os.path.isdir(name) and fps):
        return open_clip(Path(name), fps)
    if name.partition("://")[0] in STREAM_SCHEMES:
        return network_stream(name)
    if name.startswith("lavfi:"):
        return generated(name.removeprefix("lavfi:"))
    if re.fullmatch(r"/dev/(video\d+|v4l/.+)", name) or name.startswith("device:"):
        return device_named(name.removeprefix("device:"))
    if name.isdecimal():
        if sys.platform == "linux":
            return device_named(f"/dev/video{name}")
        devices = list_devices()
        if int(name) >= len(devices):
            raise InputError(f"there is no capture device {name}; {len(devices)} are connected")
        return devices[int(name)]
    if name == "-" or (os.path.exists(name) and Path(name).is_fifo()):
        return pipe(name)
    return open_clip(Path(name), fps)
