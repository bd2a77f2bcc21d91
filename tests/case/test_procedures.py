"""A procedure as one case, and knowing its videos again."""

import errno
import json
import os
import shutil
from dataclasses import replace

import av
import numpy as np
import pytest

from polyplens.case.opening import case_folder_of, open_for_review
from polyplens.case.procedure_log import ProcedureLog
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.report import build_report
from polyplens.overlay.renderer import BOX_COLOUR
from polyplens_app.cli import main
from tests.support.cases import (
    BOXES,
    CHOICES,
    decide,
    decisions,
    full_disk,
    pictures,
    record,
    reviewing,
    show_live,
)
from tests.support.dicom_files import raw_dicom
from tests.support.media import decode, ffmpeg

pytestmark = pytest.mark.usefixtures("detector")
LIVE = replace(CHOICES.setup(), threshold=0.5, engine="live engine")


def run(*arguments):
    return main(list(map(str, arguments)))


def exported(source, folder, *options):
    run("export", source, folder / "out.json", *options)
    return json.loads((folder / "out.json").read_text())


def procedure(folder, *parts, **fields):
    """A procedure of 7.2 s with three polyps, of which these frames were recorded."""
    log = ProcedureLog()
    log.use_setup(0, LIVE)
    show_live(log, range(48))
    log.use_setup(4.8, replace(LIVE, threshold=0.25))
    show_live(log, range(48, 72))
    paths = [record(log, folder / f"recording-{n}.mp4", part) for n, part in enumerate(parts, 1)]
    log.change(caecum_s=1.0, withdrawal_end_s=7.0, pauses=((2.0, 3.5),), ended_s=7.2, **fields)
    log.close()
    assert log.fault is None
    return log, paths


def report_of(review):
    exporter = Exporter(review.clip, review.case, review.findings, ExportOptions(full_frame=True))
    return "".join(block.html for block in build_report(exporter, id).blocks)


def test_several_recordings_are_one_case_whichever_is_opened(tmp_path, home, detector):
    log, paths = procedure(tmp_path / "p", range(3, 22), range(50, 72), dismissed_tracks=(2,))
    with reviewing(paths[1]) as review:
        assert decisions(review) == ["unreviewed", "rejected", "unreviewed"]
        decide(review, 2, "confirmed")
    for path in (paths[0], tmp_path / "p"):
        with reviewing(path) as review:
            assert decisions(review) == ["unreviewed", "rejected", "confirmed"]
            assert review.case.withdrawal_s == log.case.withdrawal_s == 4.5
            assert review.findings.all[0].start_s == pytest.approx(0.3)  # In the first file.
            frames = list(review.clip.frames())
            for frame, index in zip(frames, [*range(3, 22), *range(50, 72)], strict=True):
                boxes = [each.box for each in review.findings.marks_on(frame).detections]
                assert boxes == ([BOXES[index // 24]] if index % 24 in range(6, 18) else [])
    assert (os.listdir(home / "cases"), detector.frames) == ([log.folder.name], 0)
    assert exported(paths[0], tmp_path) == exported(paths[1], tmp_path)
    for source, count in ((paths[1], 22), (tmp_path / "p", 41)):
        assert run("export", source, tmp_path / "a.mp4", "--full-frame") == 0
        assert decode(tmp_path / "a.mp4")[1] == pytest.approx(np.arange(count) / 10, abs=1e-3)


def test_a_missing_recording_is_told_and_decisions_stay_on_their_frames(tmp_path):
    _, paths = procedure(tmp_path / "p", range(22), range(50, 72))
    with reviewing(paths[0]) as review:
        decide(review, 2, "confirmed")
    alone = shutil.copy(paths[1], tmp_path / "alone.mp4")
    with reviewing(alone) as review:
        assert "1 file is not" in review.snapshot.damage
        assert review.findings.all[2].start_s == pytest.approx(0.4)
        decide(review, 2, "confirmed", note="Seen alone")
    last = exported(paths[0], tmp_path)["findings"][2]
    assert (last["start_s"], last["note"]) == (5.4, "Seen alone")


def test_a_procedure_with_no_recording_opens_and_has_a_report(tmp_path, capsys):
    log, _ = procedure(tmp_path, overlay_hidden=((1.0, 4.0),))
    with reviewing(log.folder.path) as review:
        decide(review, 0, "confirmed")
        text = report_of(review)
    for words in ("Not recorded", "0:04, not counting 0:01", "hidden for 0:03"):
        assert words in text
    assert "Threshold 0.50, then 0.25 from 0:04." in text
    assert len(exported(log.folder.path, tmp_path)["findings"]) == 3
    assert run("export", log.folder.path, tmp_path / "a.mp4") == 1
    assert "no recording" in capsys.readouterr().err


@pytest.mark.parametrize("parts", [[range(3, 72)], [range(3, 22), range(50, 72)]])
def test_the_results_of_analyze_join_the_marks_shown_live(tmp_path, parts):
    log, paths = procedure(tmp_path / "p", *parts)
    live = log.folder.analysis_path(1).read_bytes()
    assert run("analyze", paths[-1], "--out", tmp_path / "out") == 0
    with reviewing(tmp_path / "out" / paths[-1].stem) as review:
        assert review.folder.analyses() == [1, 2]
        review.show_analysis(2)
        assert review.findings.all[-1].start_s == pytest.approx(5.1)
        assert review.snapshot.is_complete == (len(parts) == 1)
    assert log.folder.analysis_path(1).read_bytes() == live


@pytest.mark.parametrize("share", [0.3, 0.93])
def test_a_recording_that_was_reviewed_while_half_copied_is_analysed_to_its_end(tmp_path, share):
    log, (path,) = procedure(tmp_path, range(72))
    shutil.rmtree(log.folder.path)  # As on another computer.
    whole = path.read_bytes()
    path.write_bytes(whole[: int(share * len(whole))])
    with reviewing(path) as review:
        assert len(review.analysis.frames) < 72
        decide(review, 0, "confirmed")
    path.write_bytes(whole)
    assert len(exported(path, tmp_path)["findings"]) == 3
    with reviewing(path) as review:
        assert decisions(review) == ["confirmed", "unreviewed", "unreviewed"]
        assert (len(review.analysis.frames), review.snapshot.damage) == (72, None)


def cut(source, target, start_s, end_s):
    """A fragmented stream copy that keeps the source's header byte for byte."""
    layout = {"movflags": "empty_moov+default_base_moof+frag_keyframe", "frag_duration": "400000"}
    with av.open(source) as whole, av.open(target, "w", "mp4", layout) as part:
        part.metadata.update(whole.metadata)
        stream = part.add_stream_from_template(whole.streams.video[0])
        for packet in whole.demux():
            if packet.size and start_s <= packet.pts * packet.time_base < end_s:
                packet.pts = packet.dts = packet.pts - int(start_s / packet.time_base)
                packet.stream = stream
                part.mux(packet)
    return target


def cut_by_ffmpeg(source, target, start_s, end_s):
    layout = ("-c", "copy", "-movflags", "frag_keyframe+empty_moov")
    return ffmpeg("-ss", start_s, "-to", end_s, "-i", source, *layout, target)


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("copy", [cut, cut_by_ffmpeg])
def test_cuts_of_a_recording_are_cases_of_their_own(tmp_path, copy, known):
    log, (path,) = procedure(tmp_path, range(72))
    if not known:
        shutil.rmtree(log.folder.path)
    stretches = [(0, 2), (2, 5), (0, 5)]
    cuts = [copy(path, tmp_path / f"{a}-{b}.mp4", a, b) for a, b in stretches]
    for each in (*cuts, path):
        with reviewing(each) as review:
            assert set(decisions(review)) == {"unreviewed"}
            decide(review, 0, "confirmed", note=each.name)
    for each in (*cuts, path):
        assert exported(each, tmp_path)["findings"][0]["note"] == each.name
    assert (case_folder_of(open_for_review(path)[0]).name == log.folder.name) == known


def marked_frames(path):
    distances = (np.abs(each.astype(int) - BOX_COLOUR).max(2) for each in decode(path)[0])
    return [index for index, each in enumerate(distances) if (each < 70).sum() > 30]


@pytest.mark.parametrize(("reviewed", "later"), [(None, 25), (8, None)])
def test_a_dicom_files_findings_stay_on_their_frames_at_any_rate(tmp_path, reviewed, later):
    def export(name, fps):
        rate = ["--fps", fps] if fps else []
        assert run("export", path, tmp_path / name, "--full-frame", *rate) == 0
        return marked_frames(tmp_path / name)

    path = raw_dicom(tmp_path / "a.dcm", pictures(48), CineRate=10)
    with reviewing(path, fps=reviewed) as review:
        decide(review, 0, "rejected")
        first = round(decide(review, 1, "confirmed").start_s * (reviewed or 10))
    expected = export("a.mp4", reviewed)
    assert expected[0] == first >= 30
    assert export("b.mp4", later) == expected
    with reviewing(path, fps=later) as review:
        assert decisions(review) == ["rejected", "confirmed"]
        decide(review, 1, "confirmed", note="Saved at the other rate")
        review.show_analysis(1)
    assert export("c.mp4", reviewed) == expected


def test_a_full_disk_costs_the_log_nothing_once_there_is_room_again(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    log = ProcedureLog()
    log.use_setup(0, LIVE)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        show_live(log, range(24))
        log.flush()
        assert log.fault == "No space left on device"
    with full_disk():
        show_live(log, range(24, 72))
        log.flush()
        assert "full" in log.fault
    log.close()
    with reviewing(log.folder.path) as review:
        assert (log.fault, len(review.analysis.frames), len(review.findings.all)) == (None, 72, 3)


def test_a_recording_whose_marks_were_not_all_saved_is_analysed_and_keeps_them(tmp_path):
    log = ProcedureLog()
    log.use_setup(0, LIVE)
    show_live(log, range(24))
    log.flush()
    path = record(log, tmp_path / "recording.mp4", range(72))
    log.folder.release()  # As a kill does.
    with reviewing(path) as review:
        assert (review.shown, len(review.findings.all)) == (2, 3)
        review.show_analysis(1)
        assert (len(review.analysis.frames), review.snapshot.is_complete) == (24, False)


def test_a_log_that_is_saved_late_keeps_what_review_decided_meanwhile(tmp_path):
    log = ProcedureLog()
    log.use_setup(0, LIVE)
    show_live(log, range(24))
    log.change(caecum_s=1.0)
    path = record(log, tmp_path / "recording.mp4", range(3, 24))
    with reviewing(path) as review:
        decide(review, 0, "confirmed")
        log.flush()
        assert "review" in log.fault
    log.close()
    with reviewing(path) as review:
        assert (decisions(review), review.case.caecum_s) == (["confirmed"], pytest.approx(0.7))
        assert review.analysis.header.live
