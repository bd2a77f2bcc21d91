"""Analyses many inputs, so that one bad input never stops the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.frames import stills_at
from polyplens.base.errors import InputError, PolyplensError
from polyplens.batch.result_folder import (
    Watch,
    result_folders,
    write_picture_results,
    write_video_results,
)
from polyplens.case.header import DetectorSetup
from polyplens.engine.engine import Engine
from polyplens.video.listing import folder_contents, is_collection
from polyplens.video.opening import open_clip


@dataclass(frozen=True)
class Outcome:
    """What came of one input. With no `count` of frames it failed, and `faults` say why."""

    source: Path
    folder: Path
    count: int | None
    faults: tuple[str, ...] = ()


def batch_setup(choices: DetectorChoices, engine: Engine, raw: bool) -> DetectorSetup:
    setup = replace(choices.setup(), raw=raw, explain=engine.explain)
    return setup.made_by(engine.model_id, engine.name)


def inputs_at(path: Path) -> list[Path]:
    """The inputs that a path stands for: a folder's recordings, and its pictures as one more."""
    if not is_collection(path):
        return [path]
    try:
        videos, pictures = folder_contents(path)
    except InputError:  # It is met again, and reported, in its turn.
        return [path]
    return videos + ([path] if pictures or not videos else [])


def analyse_inputs(
    inputs: Sequence[Path],
    out: Path,
    fps: float | None,
    engine: Engine,
    setup: DetectorSetup,
    watch_input: Callable[[int, int], Watch],
) -> Iterator[Outcome]:
    """Each input's outcome as it is reached. `watch_input` is given its number, and their count."""
    out.mkdir(parents=True, exist_ok=True)
    folders = result_folders(inputs, out)
    for number, (source, folder) in enumerate(folders.items(), 1):
        yield analyse_input(source, folder, fps, engine, setup, watch_input(number, len(folders)))


def analyse_input(
    source: Path,
    folder: Path,
    fps: float | None,
    engine: Engine,
    setup: DetectorSetup,
    watch: Watch,
) -> Outcome:
    outcome = partial(Outcome, source, folder)
    try:
        if pictures := stills_at(source, fps):
            return outcome(write_picture_results(pictures, source, folder, engine, setup, watch))
        analysis = write_video_results(open_clip(source, fps), folder, engine, setup, watch)
    except PolyplensError as error:
        return outcome(None, tuple(map(str, error.args)))
    except OSError as error:
        fault = f"{source}: its results cannot be written to {folder}: {error.strerror}"
        return outcome(None, (fault,))
    damage = analysis.header.damage
    return outcome(len(analysis.frames), (f"{source}: {damage}",) if damage else ())
