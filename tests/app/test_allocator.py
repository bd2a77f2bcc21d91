import platform
import subprocess
import sys

import pytest

FRAMES_ON_A_THREAD = """
import resource, sys, threading
import av
from polyplens_app.allocator import keep_memory_for_frames

def page_faults():
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    frames = [source.reformat(format="rgb24", threads=1) for _ in range(5)]
    return resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before

source = av.VideoFrame(3840, 2160, "yuv420p")
keep_memory_for_frames(int(sys.argv[1]))
threading.Thread(target=lambda: print([page_faults() for _ in range(4)][-1])).start()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is tuned")
def test_freed_memory_is_kept_for_4k_and_not_for_1080p():
    untouched, kept = (
        int(subprocess.check_output([sys.executable, "-c", FRAMES_ON_A_THREAD, str(3 * pixels)]))
        for pixels in (1920 * 1080, 3840 * 2160)
    )
    assert kept < untouched / 10
