"""Exports that draw on several cases, each as it was last reviewed. Nothing is analysed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from polyplens.base.errors import InputError, refuse
from polyplens.base.threads import Progress, part_of
from polyplens.case.opening import case_folder_of, open_for_review
from polyplens.case.record import Finding
from polyplens.export.dataset import write_dataset
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import Outcome
from polyplens.export.reel import Excerpt, Typeset, write_reel
from polyplens.export.report_blocks import written
from polyplens.export.results import stored_snapshot
from polyplens.export.staging import staged
from polyplens.export.targets import check_target, note_export
from polyplens.export.training_frames import usable_findings
from polyplens.privacy.field_shape import UnclearField

MOST_CASES = 500  # All their analyses are in memory at once.


def open_cases(
    paths: Sequence[Path], options: ExportOptions, progress: Progress, fps: float | None = None
) -> list[Exporter]:
    """An exporter for each path. One error names every case that cannot be opened."""
    if len(paths) > MOST_CASES:
        raise InputError(f"one export takes at most {MOST_CASES} cases, not {len(paths):,}")
    exporters, faults = [], []
    names: dict[str, int] = {}
    for place, path in enumerate(paths, 1):
        progress((place - 1) / len(paths))
        try:
            snapshot = stored_snapshot(*open_for_review(path, fps))
            name = case_folder_of(snapshot.clip).name
        except InputError as error:
            faults += [f"case {place}: {line}" for line in error.args]
            continue
        if names.setdefault(name, place) != place:
            faults.append(f"cases {names[name]} and {place} are the same procedure; give it once")
        exporters.append(Exporter(snapshot.clip, snapshot.case, snapshot.findings, options))
    refuse(faults)
    return exporters


def export_training_set(exporters: Sequence[Exporter], target: Path, progress: Progress) -> Outcome:
    _check_fields(exporters, [usable_findings(each.findings) for each in exporters], progress)
    cases, write = dict(enumerate(exporters, 1)), partial(write_dataset, exporters)
    return _export(cases, target, True, write, progress)


def export_reel(
    exporters: Sequence[Exporter],
    excerpts: Sequence[Excerpt],
    typeset: Typeset,
    target: Path,
    progress: Progress,
    overwrite: bool = False,
) -> Outcome:
    """A reel of `excerpts`, which are from some of the `exporters`' cases."""
    for each in exporters:  # Even a case that is not used is a source.
        check_target(target, False, each.clip.path, overwrite)
    shown = [[e.finding for e in excerpts if e.exporter.clip is each.clip] for each in exporters]
    _check_fields(exporters, shown, progress)
    cases = {place: each for place, each in enumerate(exporters, 1) if shown[place - 1]}
    return _export(
        cases, target, False, partial(write_reel, excerpts, typeset), progress, overwrite
    )


def _export(
    cases: Mapping[int, Exporter],
    target: Path,
    is_folder: bool,
    write: Callable[[Path, Progress], str | None],
    progress: Progress,
    overwrite: bool = False,
) -> Outcome:
    """Has `write` make the file or folder, with the safeguards of any other export.

    `cases` are by their numbers, for messages. `write` may return a summary.
    """

    def check() -> None:
        for each in cases.values():
            check_target(target, is_folder, each.clip.path, overwrite)

    check()
    with staged(target) as path:
        summary = write(path, progress)
        check()  # It may be new.
    note_export(target)
    hidden = (f"Case {n}: {each.hidden_note}" for n, each in cases.items() if each.hidden_note)
    faults = {place: each.damage or each.snapshot.missing for place, each in cases.items()}
    damage = "; ".join(f"case {place}: {fault}" for place, fault in faults.items() if fault)
    return Outcome(" ".join(filter(None, (summary, *hidden))) or None, damage or None)


def _check_fields(
    exporters: Sequence[Exporter], shown: Sequence[Sequence[Finding]], progress: Progress
) -> None:
    """Reports an unclear field before the long work. `shown` is what each case contributes."""
    for place, (exporter, findings) in enumerate(zip(exporters, shown, strict=True), 1):
        progress(0.0)
        recorded_s = filter(exporter.snapshot.is_recorded, (f.picture.time_s for f in findings))
        try:
            for time_s in islice(recorded_s, 1):
                exporter.survey(time_s, part_of(progress, 0, 0))
        except UnclearField as error:
            raise InputError(f"case {place}: {error}; set its field of view in Export") from error


def case_titles(exporters: Sequence[Exporter]) -> list[str]:
    """What a dialog calls each case, so that the user knows it. No export holds these."""
    return [
        "  ·  ".join(
            filter(None, (f"Case {n}", case.case_id, written(case.day) if case.day else ""))
        )
        for n, case in enumerate((each.case for each in exporters), 1)
    ]
