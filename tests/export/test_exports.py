import csv
import json
import os
import subprocess
from fractions import Fraction
from math import inf

import av
import numpy as np
import pytest
from PIL import Image

from polyplens.base.errors import Cancelled
from polyplens.case import edits
from polyplens.case.record import Mark
from polyplens.export.dispatch import run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import KINDS
from polyplens.lab.datasets.folders import read_dataset
from polyplens.overlay.renderer import BOX_COLOUR, OverlayStyle, draw_overlay
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from polyplens_app.pdf import write_pdf
from tests.review.test_player import UNEVEN_MS
from tests.support.cases import decide
from tests.support.media import decode, encode, numbered_pictures

pytestmark = pytest.mark.usefixtures("qapp")  # The report needs one, and there can be only one.
PLAIN = ("--full-frame", "--layers", "none")


def export(*arguments):
    return main(["export", *map(str, arguments)])


def assert_numbered(pictures, numbers):
    """Numbers are four levels apart, and each of the two encodings may lose one."""
    levels = [picture[4:24].mean() for picture in pictures]
    assert levels == pytest.approx([19 + 4 * number for number in numbers], abs=1.9)


def is_marked(picture):
    return (np.abs(picture.astype(int) - BOX_COLOUR).max(2) < 70).sum() > 50


@pytest.mark.parametrize(
    "timing", [{"rate": Fraction(30000, 1001)}, {"rate": 50}, {"times_ms": UNEVEN_MS}]
)
def test_the_frames_and_their_times_are_exactly_the_sources(tmp_path, timing):
    source = encode(tmp_path / "a.mp4", numbered_pictures(56), **timing)
    times_s = np.subtract(decode(source)[1], decode(source)[1][0])
    assert export(source, tmp_path / "all.mp4", *PLAIN) == 0
    assert (
        export(source, tmp_path / "part.mp4", *PLAIN, "--start", times_s[7], "--end", times_s[30])
        == 0
    )
    for name, wanted in (("all.mp4", range(56)), ("part.mp4", range(7, 30))):
        pictures, found_s = decode(tmp_path / name)
        assert_numbered(pictures, wanted)
        assert found_s == pytest.approx(times_s[wanted] - times_s[wanted[0]], abs=1e-5)


def test_the_file_suits_browsers_and_keeps_its_reds(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)

    red = np.full((97, 161, 3), (215, 60, 50), np.uint8)
    export(
        encode(tmp_path / "a.mp4", [red] * 5, pix_fmt="yuv444p", prepare=widen),
        tmp_path / "b.mp4",
        *PLAIN,
    )
    command = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", tmp_path / "b.mp4"]
    (stream,) = json.loads(subprocess.check_output(command))["streams"]
    expected = {
        "codec_name": "h264",
        "profile": "High",
        "pix_fmt": "yuv420p",
        "width": 216,
        "height": 98,
        "sample_aspect_ratio": "1:1",
        "color_range": "tv",
        "color_space": "bt709",
        "color_primaries": "bt709",
        "color_transfer": "bt709",
        "duration": "0.200000",
        "avg_frame_rate": "25/1",
    }
    assert {name: stream[name] for name in expected} == expected
    content = (tmp_path / "b.mp4").read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")
    assert decode(tmp_path / "b.mp4")[0][0][40, 40] == pytest.approx((215, 60, 50), abs=4)


def test_a_still_is_the_frame_under_the_windows_overlay(review, tmp_path):
    frame = next(review.clip.frames(review.findings.all[0].picture.time_s))
    assert (
        export(
            review.clip.path,
            tmp_path / "a.png",
            "--start",
            frame.time_s,
            "--full-frame",
            "--side-by-side",
        )
        == 0
    )
    expected = frame.picture.copy()
    draw_overlay(expected, review.findings.marks_on(frame), OverlayStyle())
    assert np.array_equal(Image.open(tmp_path / "a.png"), np.hstack([frame.picture, expected]))


def test_a_video_that_was_never_opened_is_analysed_for_its_export(polyp_clip, tmp_path, home):
    assert export(polyp_clip, tmp_path / "a.mp4", "--start", 0.3) == 0
    assert [is_marked(picture) for picture in decode(tmp_path / "a.mp4")[0]] == [True] * 11
    assert not (home / "cases").exists()


def test_rejected_findings_are_left_out_of_everything(review, tmp_path):
    rejected, kept, source = decide(review, 0, "rejected"), review.findings.all[1], review.clip.path
    export(source, tmp_path / "a.mp4", "--end", kept.start_s, "--layers", "boxes,outline,pam")
    assert rejected.end_s < kept.start_s
    assert not any(map(is_marked, decode(tmp_path / "a.mp4")[0]))
    for kind, suffix in (("clips", "mp4"), ("stills", "png")):
        assert export(source, tmp_path / kind, f"--{kind}") == 0
        assert os.listdir(tmp_path / kind) == [f"finding-02.{suffix}"]
    export(source, tmp_path / "a.json")
    assert [
        each["number"] for each in json.loads((tmp_path / "a.json").read_text())["findings"]
    ] == [2]


def test_a_reel_joins_its_stretches_with_no_gap(tmp_path, review):
    clip = Recording(encode(tmp_path / "a.mp4", numbered_pictures(50)))
    options = ExportOptions(OverlayStyle(opacity=0), full_frame=True)
    Exporter(clip, review.case, review.findings, options).write_video(
        tmp_path / "b.mp4", [(0.2, 0.4), (1.0, 1.2)], lambda _: None
    )
    pictures, times_s = decode(tmp_path / "b.mp4")
    assert_numbered(pictures, [*range(5, 10), *range(25, 30)])
    assert times_s == pytest.approx(np.arange(10) / 25)


def test_the_report_has_the_details_as_plain_text(review, tmp_path):
    decide(
        review,
        0,
        "confirmed",
        site="Sigmoid colon",
        size_mm=6.5,
        paris="0-Is",
        note='<img src="x"> & полип\n' + "long note " * 900 + "END",
    )
    review.change(case_id="<b>A-17</b>", caecum_s=2.0, withdrawal_end_s=13.0, boston=(3, 2, 3))
    assert export(review.clip.path, tmp_path / "a.pdf") == 0
    text = " ".join(
        subprocess.check_output(
            ["pdftotext", "-layout", tmp_path / "a.pdf", "-"], text=True
        ).split()
    )
    wanted = [
        "<b>A-17</b>",
        "Withdrawal time 0:11",
        "8 of 9",
        "Sigmoid colon",
        "6.5 mm",
        "0-Is",
        '<img src="x"> & полип',
        "END",
        "Detections not reviewed",
        "Not a medical device",
        review.analysis.header.setup.model,
    ]
    assert [each for each in wanted if each not in text] == []
    assert text.count("long") >= 900  # The line at a page break is on both pages, clipped on one.
    assert "Surname" not in text
    listed = subprocess.check_output(["pdfimages", "-list", tmp_path / "a.pdf"]).splitlines()
    assert len(listed[2:]) == 2  # The timeline and the polyp.


@pytest.mark.parametrize("note", ["=1+1", "+1", " -2", "@x", "\t=1"])
def test_text_in_a_spreadsheet_stays_text(review, tmp_path, note):
    decide(review, 0, "confirmed", note=note, size_mm=4.0)
    export(review.clip.path, tmp_path / "a.csv", "--case-id", 'é,"x"')
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as table:
        row = next(csv.DictReader(table))
    assert (row["note"], row["case_id"], row["size_mm"]) == (f"'{note}", 'é,"x"', "4.0")


def test_the_data_set_holds_only_decided_frames_and_can_be_trained_on(review, tmp_path, capsys):
    def dataset(name):
        return (
            read_dataset([tmp_path / name]).samples
            if export(review.clip.path, tmp_path / name, "--dataset") == 0
            else None
        )

    false_alarm = decide(review, 1, "rejected")
    assert dataset("none") is None
    decide(review, 0, "confirmed")
    decide(review, 1, "rejected", polyp_free=True)
    samples = dataset("both")
    empty = sum(not sample.has_polyp for sample in samples)
    assert min(empty, len(samples) - empty) > 3
    example = samples[len(samples) // 4].load()
    assert not is_marked(example.picture)
    (own,) = review.choices.open_engine().detect([example.picture])[0].detections
    assert example.boxes[0] == pytest.approx(own.box, abs=8)
    review.put([], [edits.drawn(Mark(false_alarm.picture.time_s, (300, 100, 380, 180)))])
    assert sum(not sample.has_polyp for sample in dataset("overlapped")) <= empty - 3
    training = ["--fine-tune", "--epochs", "1", "--size", "96", "--batch-size", "4"]
    assert main(["train", str(tmp_path / "both"), "--out", str(tmp_path / "run"), *training]) == 0
    assert "validation shares 1 case with training" in capsys.readouterr().err


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.has_pictures])
def test_a_cancelled_export_leaves_nothing(review, tmp_path, kind):
    def cancel_later(share):
        if share > 0.3:
            raise Cancelled

    decide(review, 0, "confirmed")
    exporter = Exporter(review.clip, review.case, review.findings, ExportOptions())
    with pytest.raises(Cancelled):
        run_export(
            kind, exporter, tmp_path / KINDS[kind].suggestion, (3, inf), cancel_later, write_pdf
        )
    assert not list(tmp_path.iterdir())


def test_nothing_overwrites_a_source_or_a_folder(tmp_path, review, capsys):
    source = encode(tmp_path / "a.mp4", numbered_pictures(3))
    content = source.read_bytes()
    os.link(source, tmp_path / "same.mp4")
    assert [export(source, target, *PLAIN) for target in (source, tmp_path / "same.mp4")] == [1, 1]
    assert export(review.clip.path, tmp_path, "--stills") == 1
    assert export(source, tmp_path / "late.mp4", *PLAIN, "--start", 9) == 1
    assert (source.read_bytes(), len(os.listdir(tmp_path))) == (content, 2)
    assert capsys.readouterr().err.count("polyplens: ") == 4


def test_a_cut_recording_is_exported_as_far_as_it_goes_and_reported(tmp_path, capsys):
    source = encode(tmp_path / "a.mkv", numbered_pictures(40))
    source.write_bytes(source.read_bytes()[: source.stat().st_size // 2])
    assert export(source, tmp_path / "b.mp4", *PLAIN) == 1
    assert "cut short" in capsys.readouterr().err
    with av.open(tmp_path / "b.mp4") as container:
        assert 10 < container.streams.video[0].frames < 40
