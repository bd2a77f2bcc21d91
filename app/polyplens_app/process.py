"""Settings for a whole process, which the library must leave to its caller."""

import ctypes
import platform

import cv2

# For glibc's mallopt. A 4K frame takes 25 MB, and a thread's memory comes in heaps of 64 MB.
_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3
_ALLOCATOR_MB = {_M_TRIM_THRESHOLD: 256, _M_TOP_PAD: 64, _M_MMAP_THRESHOLD: 32}


def tune_for_video() -> None:
    cv2.setNumThreads(1)  # Our own threads fill the cores, and OpenCV's would spin while they wait.
    # Left alone, glibc gives freed frames back, and a fresh one takes eight times as long to fill.
    if platform.libc_ver()[0] == "glibc":
        for parameter, megabytes in _ALLOCATOR_MB.items():
            ctypes.CDLL(None).mallopt(parameter, megabytes << 20)
