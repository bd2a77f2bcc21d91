"""Tells a whole model file from a damaged or a foreign one, without loading torch."""

import hashlib
import json
import struct
from functools import lru_cache
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError

CHECKSUM = "weights_sha256"  # The header field. Files from polyplens 0.3 have none.
_COPY_AGAIN = "as after an interrupted copy or download; fetch the file again"
_BLOCK_BYTES = 1024
_MOST_ZERO_SHARE, _LONGEST_ZERO_RUN_BYTES = 0.25, 65_536
_WAYS_IN = (
    "polyplens runs only its own .safetensors models: make one with `polyplens train`, "
    "or from a Darknet YOLOv3 with `polyplens import-darknet`"
)
# How each kind of file begins.
_FOREIGN = {
    b"PK\x03\x04": "a PyTorch checkpoint or another zip archive",
    b"\x80": "a PyTorch checkpoint or another pickle",
    b"\x08": "an ONNX model",
    b"\x89HDF": "a Keras or other HDF5 model",
    b"<?xml": "an XML file, such as an OpenVINO graph",
}


def checksum_field(content: bytes) -> dict[str, str]:
    """The header field that vouches for the weights of this safetensors file."""
    return {
        CHECKSUM: json.dumps(
            hashlib.sha256(memoryview(content)[_weights_start(content) :]).hexdigest()
        )
    }


def require_whole_model(path: Path) -> None:
    """Raises InputError, with the cause, unless the file is safetensors with undamaged weights."""
    try:
        status = path.stat()
        _check(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def require_written(path: Path, weights: np.ndarray, vouched_for: bool = False) -> None:
    """Refuses weights that are largely zeros or, with no checksum, have a long hole of them."""
    content = weights.view(np.uint8)
    blocks = content[: len(content) - len(content) % _BLOCK_BYTES].reshape(-1, _BLOCK_BYTES)
    written = np.flatnonzero(blocks.any(1))
    zero_share = 1 - len(written) / len(blocks) if len(blocks) else 0
    longest_run_bytes = (np.diff([-1, *written, len(blocks)]).max() - 1) * _BLOCK_BYTES
    has_hole = not vouched_for and longest_run_bytes >= _LONGEST_ZERO_RUN_BYTES
    if zero_share > _MOST_ZERO_SHARE or has_hole:
        share = f"{max(zero_share, 0.01):.0%}"
        raise InputError(f"{path}: it is damaged: {share} of its weights are zeros, {_COPY_AGAIN}")


@lru_cache(maxsize=8)  # One command asks several times, and a model can be large.
def _check(path: Path, version: tuple[int, ...]) -> None:
    with path.open("rb") as file:
        beginning = file.read(64)
        if beginning[8:10] not in (b'{"', b"{ ", b"{\n", b"{}"):
            raise InputError(f"{path}: not a polyplens model: {_what_it_is(beginning)}")
        start, size = _weights_start(beginning), path.stat().st_size
        try:
            file.seek(8)
            header = json.loads(file.read(min(start, size) - 8))
            stated = (header.pop("__metadata__", None) or {}).get(CHECKSUM)
            length = max((each["data_offsets"][1] for each in header.values()), default=0)
            is_whole = start + length <= size
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"{path}: its header is damaged, {_COPY_AGAIN}") from error
        if not is_whole:
            raise InputError(f"{path}: it is cut short, {_COPY_AGAIN}")
        weights = np.fromfile(file, np.uint8)
    require_written(path, weights, vouched_for=stated is not None)
    if stated not in (None, json.dumps(hashlib.sha256(weights.data).hexdigest())):
        raise InputError(
            f"{path}: it is damaged or was altered: its weights do not match its checksum; "
            "fetch the file again"
        )


def _weights_start(beginning: bytes) -> int:
    return 8 + int.from_bytes(beginning[:8], "little")


def _what_it_is(beginning: bytes) -> str:
    if not any(beginning):
        return f"it is empty or begins with zeros, {_COPY_AGAIN}"
    if beginning.startswith(b"version https://git-lfs"):
        return "it is a Git LFS pointer; fetch the model itself with `git lfs pull`"
    if beginning.lstrip().lower().startswith((b"<!doctype", b"<html")):
        return "it is a web page; download the model itself"
    major, minor, _ = struct.unpack_from("<3I", beginning.ljust(12, b"\xff"))
    if (major < 3 and minor < 10) or beginning.lstrip().startswith(b"[net"):
        return "it is Darknet's; convert it with `polyplens import-darknet CFG WEIGHTS --out FILE`"
    kinds = (kind for start, kind in _FOREIGN.items() if beginning.startswith(start))
    return f"it is {next(kinds, 'not in safetensors format')}. {_WAYS_IN}"
