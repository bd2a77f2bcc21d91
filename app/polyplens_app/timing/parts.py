"""The parts of `polyplens bench`. Each prints its own table."""

import json
import os
import shutil
import statistics
import time
from contextlib import nullcontext
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from polyplens.analysis.frames import analyze
from polyplens.base.errors import PolyplensError
from polyplens.base.results import Pixels
from polyplens.engine.choose import open_engine
from polyplens.engine.engine import Engine
from polyplens.lab.benchmark import clip as inputs
from polyplens.lab.benchmark import stages
from polyplens.lab.benchmark.processes import measure
from polyplens.lab.benchmark.timer import median_ms
from polyplens_app.virtual_display import virtual_display

_WINDOW_RUNS = {
    "card30": "Live, a 1080p card at 30 fps",
    "card60": "Live, a 1080p card at 60 fps",
    "recording": "Live and recording, a 1080p card at 30 fps",
    "review": "Review of 1080p H.264 with a 2 s GOP",
    "long": "Review of a two-hour case",
    "losses": "Live, a 1080p H.264 stream that is lost 20 times",
}
_YOLO_RUNS = (("yolo11n", "torch"), ("yolo11n", "OpenVINO"), ("yolo11n-seg", "OpenVINO"))
_SHORT_S, _MANY_PICTURES, _LAUNCHES = 10, 5000, 5


@dataclass(frozen=True)
class Bench:
    """`clip` holds `pictures` from `source`. Its folder takes the parts' other files."""

    source: Path
    pictures: list[Pixels]
    clip: Path
    seconds: int
    model: Path
    device: Literal["cpu", "cuda"]
    boxes_engine: Engine

    def run(self, part: str) -> None:
        try:
            if part in _WINDOW_RUNS:
                print(f"\n{_WINDOW_RUNS[part]}, full screen", flush=True)
                _figures(self._in_window(part, self.clip, self.seconds))
            else:
                getattr(self, f"_time_{part}")()
        except PolyplensError as error:
            print(f"  Not timed: {error}")

    def _time_stages(self) -> None:
        from polyplens.lab.benchmark import peers

        engine = open_engine(self.model, self.device, live=True)
        print("\nStages, milliseconds a frame")
        _line("decoding 1080p H.264 to RGB", f"{stages.decoding_ms(self.clip):.2f}")
        for name, time_ms in median_ms(
            stages.stage_works(self.clip, engine, self.boxes_engine)
        ).items():
            _line(name, f"{time_ms:.2f}")
        pictures = stages.fitted_pictures(self.clip, engine.description.input_size)
        works, remarks = peers.peer_works(self.model, engine, pictures, self.device)
        print("\nPeers, milliseconds a picture at the network's size")
        _compare(median_ms(works), "ours")
        for remark in remarks:
            print(f"  {remark}")

    def _time_classifier(self) -> None:
        from polyplens.lab.benchmark.classes import class_times_ms
        from polyplens.models.classifier.description import SIZE

        print("\nThe frame classifier on the CPU, milliseconds from picture to map")
        _compare(class_times_ms(stages.fitted_pictures(self.clip, SIZE)), "M-CAM")

    def _time_analyze(self) -> None:
        print("\nFrames of 1080p H.264 a second. Ours include start-up, and YOLO11n's do not")
        ours = self._analyze("analyze", self.clip, self.seconds * inputs.RATE)
        self._analyze("analyze --masks", self.clip, self.seconds * inputs.RATE, "--masks")
        if not find_spec("ultralytics"):
            raise PolyplensError("YOLO11n, because ultralytics is not installed")
        for name, runtime in _YOLO_RUNS:
            done = measure(["polyplens.lab.benchmark.yolo", str(self.clip), name, runtime])
            rate = float(done.output.split()[-1])
            _line(f"{name}, {runtime}", f"{rate:.1f}", f"analyze is {ours / rate:.2f} times that")

    def _time_inputs(self) -> None:
        print(f"\n{_SHORT_S} seconds of other video: frames a second, and the window's delays")
        engine = open_engine(self.model, self.device)
        for number, (name, kind) in enumerate(inputs.OTHER_KINDS.items()):
            clip = self.clip.with_stem(str(number))
            pictures = inputs.polyp_pictures(self.source, self.boxes_engine, kind.polyps)
            inputs.write_clip(pictures, clip, _SHORT_S, kind)
            self._analyze(f"{name}: analyze", clip, _SHORT_S * kind.rate)
            _line(f"{name}: Python, with maps", *_in_python(clip, engine))
            live = self._in_window("card60" if kind.rate == 60 else "card30", clip, _SHORT_S)
            _figures({f"{name}: {key}": value for key, value in live.items() if "p95" in key})

    def _time_pictures(self) -> None:
        print("\n1080p JPEG pictures a second")
        engine = open_engine(self.model, self.device)
        for count in (1, _MANY_PICTURES):
            folder = self.clip.with_name(f"pictures-{count}")
            inputs.write_stills(self.pictures, folder, count)
            self._analyze(f"{count}: analyze", folder, count)
            _line(f"{count}: Python, with maps", *_in_python(folder, engine))

    def _time_launch(self) -> None:
        print(f"\nSeconds from launch, median of {_LAUNCHES}")
        asking = [measure(["polyplens_app", "--help"]).seconds for _ in range(_LAUNCHES)]
        _line("to the end of --help", f"{statistics.median(asking):.2f}")
        runs = [self._in_window("launch", self.clip, 0) for _ in range(_LAUNCHES)]
        _figures({name: statistics.median(run[name] for run in runs) for name in runs[0]})

    def _time_train(self) -> None:
        from polyplens.lab.benchmark.learning import training_pace

        print("\nTraining the detector on 1080p JPEG pictures")
        folder = self.clip.with_name("training")
        inputs.write_stills(self.pictures, folder, len(self.pictures))
        rate, waiting = training_pace(
            folder, self.boxes_engine, self.model, self.device, self.seconds
        )
        _line("pictures a second", f"{rate:.1f}", f"{waiting:.1%} of the time waiting for them")

    def _time_gpu(self) -> None:
        print("\nGPU, from 1080p in host memory to boxes, OAM and PAM in host memory")
        if self.device != "cuda":
            raise PolyplensError("no GPU is in use")
        from polyplens.lab.benchmark.gpu import gpu_figures

        for title, figure in gpu_figures():
            _line(title, figure)

    def _analyze(self, title: str, source: Path, frames: int, *extra: str) -> float:
        out = self.clip.with_name("results")
        choices = ["--model", str(self.model), "--device", self.device, *extra]
        done = measure(["polyplens_app", "analyze", str(source), "--out", str(out), *choices])
        shutil.rmtree(out)
        memory = f"peak {done.peak_mb:.0f} MB, late growth {done.growth_mb:.0f} MB"
        _line(title, f"{frames / done.seconds:.1f}", f"{done.seconds:.1f} s, {memory}")
        return frames / done.seconds

    def _in_window(self, run: str, clip: Path, seconds: int) -> dict[str, float]:
        arguments = map(str, (run, clip, seconds, self.model, self.device))
        with virtual_display() if shutil.which("Xvfb") else nullcontext(os.environ) as environment:
            done = measure(["polyplens_app.timing", *arguments, str(time.time())], environment)
        return dict(json.loads(done.output)) | {"peak memory, MB": done.peak_mb}


def _in_python(source: Path, engine: Engine) -> tuple[str, str]:
    started = time.perf_counter()
    boxes = [len(frame.result.detections) for frame in analyze(source, engine)]
    rate = len(boxes) / (time.perf_counter() - started)
    return f"{rate:.1f}", f"{statistics.mean(boxes):.1f} boxes a frame"


def _compare(times_ms: dict[str, float], first: str) -> None:
    ours = next(iter(times_ms.values()))
    for name, time_ms in times_ms.items():
        _line(name, f"{time_ms:.2f}", f"{time_ms / ours:.1f} times {first}")


def _figures(figures: dict[str, float]) -> None:
    for name, figure in figures.items():
        _line(name, f"{figure:.3g}" if figure < 100 else f"{figure:.0f}")


def _line(title: str, figure: str, remark: str = "") -> None:
    print(f"  {title:<50}{figure:>10}   {remark}".rstrip(), flush=True)
