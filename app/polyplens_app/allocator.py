"""Tunes the memory allocator for large frames. That affects the whole process."""

import ctypes
import platform

# For glibc's mallopt. A 4K frame takes 25 MB, and a thread's memory comes in heaps of 64 MB.
_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3
_SETTINGS_MB = {_M_TRIM_THRESHOLD: 256, _M_TOP_PAD: 64, _M_MMAP_THRESHOLD: 32}
_LARGE_FRAME_BYTES = 12_000_000  # Smaller frames gain too little for the memory that it holds.


def keep_memory_for_frames(frame_bytes: int) -> None:
    """Has glibc keep freed frames for reuse: fresh memory takes eight times as long to fill."""
    if frame_bytes > _LARGE_FRAME_BYTES and platform.libc_ver()[0] == "glibc":
        for parameter, megabytes in _SETTINGS_MB.items():
            ctypes.CDLL(None).mallopt(parameter, megabytes << 20)
