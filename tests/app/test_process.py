import platform
import subprocess
import sys

import pytest

FRAMES_ON_A_THREAD = """
import resource, sys, threading
import av
from polyplens_app.process import tune_for_video

def page_faults():
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    frames = [source.reformat(format="rgb24", threads=1) for _ in range(5)]
    return resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before

source = av.VideoFrame(3840, 2160, "yuv420p")
if sys.argv[1] == "tuned":
    tune_for_video()
threading.Thread(target=lambda: print([page_faults() for _ in range(4)][-1])).start()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is tuned")
def test_the_memory_of_freed_4k_frames_is_used_again():
    plain, tuned = (
        int(subprocess.check_output([sys.executable, "-c", FRAMES_ON_A_THREAD, how]))
        for how in ("plain", "tuned")
    )
    assert tuned < plain / 10
