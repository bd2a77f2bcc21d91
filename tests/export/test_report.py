import json
import re
import subprocess
from datetime import date
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from PIL import Image

from polyplens.base.errors import PolyplensError
from polyplens.case.analysis_file import FRAME, HELD_BACK
from polyplens.case.record import Case, Correction, Photograph
from polyplens.export.judged_share import CLEAR, STATES, UNANALYSED, withdrawal_of
from polyplens.export.report_blocks import Block, Report, entered
from polyplens.settings import Settings
from polyplens_app.cli import main
from polyplens_app.pdf import write_pdf
from tests.support.cases import decide, reviewing, three_polyps
from tests.support.media import mucosa, on_screen

WHOLE = "--full-frame"


@pytest.fixture
def case(tmp_path, detector):
    with reviewing(three_polyps(tmp_path / "Surname.mp4")) as review:
        review.change(case_id="A-17", endoscopist="Dr Okafor", performed_on=date(2031, 3, 4))
        yield review


def pictures_in(pdf):
    subprocess.run(["pdfimages", "-png", pdf, pdf.with_name("in-pdf")], check=True)
    return [np.asarray(Image.open(each)) for each in sorted(pdf.parent.glob("in-pdf*"))]


def test_every_page_names_its_case_and_polyps_count_from_one(case, pages):
    Settings(unit_heading="St <b>Anne</b>\nEndoscopy unit").save()
    decide(case, 0, "rejected")
    decide(case, 1, "confirmed", note="line\n" * 150, resection="Cold snare")
    decide(case, 2, "confirmed")
    found = pages(case.clip.path, WHOLE)
    assert len(found) >= 3
    for number, page in enumerate(found, 1):
        assert page.startswith(
            f"Case ID A-17 · 4 Mar 2031 · Not signed Page {number} of {len(found)}"
        )
    body, _, small_print = " ".join(found).rpartition("Signed by Signature Date")
    assert re.findall(r"Polyp \d+", body) == ["Polyp 1", "Polyp 2"]
    assert all(each in body for each in ("St <b>Anne</b>", "Dr Okafor", "Resection Cold snare"))
    assert ("0.97" in body, "Polyp 2: score 0.97" in small_print) == (False, True)


@pytest.mark.parametrize(
    ("boston", "flagged"),
    [((2, 2, 2), False), ((3, 3, 1), True), ((None, 0, None), True), ((None,) * 3, False)],
)
def test_any_segment_under_two_is_inadequate(case, pages, boston, flagged):
    case.change(boston=boston)
    assert ("Inadequate bowel preparation" in pages(case.clip.path, WHOLE)[0]) == flagged


def test_a_signed_report_stays_as_it_was_and_gains_dated_additions(case, pages, tmp_path):
    decide(case, 1, "confirmed", size_mm=4.0)
    case.sign("Dr Lindqvist")
    decide(case, 1, "confirmed", size_mm=9.0, histology="Tubular adenoma")
    decide(case, 0, "confirmed", site="Rectum")
    case.change(case_id="A-71", blackouts=((0, 0, 192, 12),))
    found = pages(case.clip.path, WHOLE)
    assert all(page.startswith("Case ID A-71 · 4 Mar 2031 · Signed") for page in found)
    signed, _, added = " ".join(found).partition("Added after signing")
    assert all(each in signed for each in ("Size 4 mm", "Dr Lindqvist", "Polyps 1 confirmed"))
    assert not any(each in signed for each in ("Size 9 mm", "Polyp 2", "Rectum"))
    stamp = r"\d+ \w+ \d{4}, \d\d:\d\d "
    for sentence in ("Polyp 1, histology: Tubular adenoma", "Polyp 2 added", "Case ID: A-71"):
        assert re.search(stamp + sentence, added)
    tops = [each[:7].max() for each in pictures_in(tmp_path / "report.pdf")]
    assert (len(tops), max(tops) < 40) == (2, True)  # The later black-out reaches both polyps.


def test_an_id_that_would_fill_the_page_is_refused(case, tmp_path, qapp, capsys):
    command = ["export", str(case.clip.path), str(tmp_path / "a.pdf"), WHOLE]
    assert main([*command, "--case-id", "x" * 9000]) == 1
    assert "case ID is too long" in capsys.readouterr().err


def test_identity_is_announced_and_an_anonymous_copy_has_none(case, pages, tmp_path, capsys):
    Settings(unit_heading="St Anne").save()
    decide(case, 0, "confirmed", note="Mrs Smith", pot="H-2231")
    case.sign("Dr Lindqvist")
    decide(case, 0, "confirmed", histology="Tubular adenoma")
    secrets = ("A-17", "Okafor", "Lindqvist", "2031", "Smith", "H-2231", "St Anne")
    named = " ".join(pages(case.clip.path, WHOLE))
    assert all(each in named for each in secrets)
    assert "holds the case ID, the date, the endoscopist," in capsys.readouterr().out
    assert "A-17" not in subprocess.check_output(["pdfinfo", tmp_path / "report.pdf"], text=True)
    texts = [" ".join(pages(case.clip.path, WHOLE, "--anonymous"))]
    for table in (tmp_path / "a.csv", tmp_path / "a.json"):
        assert main(["export", str(case.clip.path), str(table)]) == 0
        assert not re.search("Okafor|Lindqvist|2031|Surname", table.read_text())
        assert main(["export", str(case.clip.path), str(table), "--anonymous"]) == 0
        texts.append(table.read_text())
    for text in texts:
        assert ([each for each in secrets if each in text], "Tubular adenoma" in text) == ([], True)
    numbers = [each["polyp_number"] for each in json.loads(texts[-1])["findings"]]
    assert numbers == [1, None, None]


def test_photographs_pass_the_redactor_and_obey_the_clinician(case, pages, tmp_path):
    screen = on_screen(mucosa(0, (420, 400)), (210, 10), (640, 420))
    cv2.putText(screen, "SMITH 1950", (10, 200), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (255,) * 3, 2)
    Image.fromarray(screen).save(path := tmp_path / "photograph.png")
    case.change(
        photographs=(
            Photograph(1.0, str(tmp_path / "gone.png"), "", "Rectal retroflexion"),
            Photograph(2.0, str(path), "", "Appendix orifice"),
            Photograph(5.0, str(path), "", "Terminal ileum"),
        ),
        corrections=(Correction(4.5, 5.5, True),),
    )
    text = " ".join(pages(case.clip.path, WHOLE))
    assert all(each in text for each in ("Appendix orifice 0:02", "Blacked out", "retroflexion"))
    from_file, from_recording = pictures_in(tmp_path / "report.pdf")
    assert from_file[:, :180].max() < 30 < from_file[:, 300:500].mean()
    assert from_recording.shape == (128, 192, 3)


@pytest.mark.parametrize("seed", range(8))
def test_the_judged_share_agrees_with_a_count_of_milliseconds(seed):
    rng = np.random.default_rng(seed)
    steps_ms = rng.choice([40, 80, 4000], 900, p=[0.8, 0.195, 0.005])
    times_ms, frames = np.cumsum(steps_ms) - steps_ms, np.zeros(900, FRAME)
    frames["held_back"] = rng.choice(len(HELD_BACK), 90, p=[0.6, *[0.08] * 5]).repeat(10)
    start, pause, resume, end = np.sort(rng.integers(0, times_ms[-1], 4))
    clear = np.zeros(steps_ms.sum(), bool)
    for time_ms, step_ms, held_back in zip(times_ms, steps_ms, frames["held_back"], strict=True):
        clear[time_ms : time_ms + (step_ms if step_ms < 1000 else 40)] = not held_back
    expected = np.concatenate([clear[start:pause], clear[resume:end]]).mean()
    record = Case(
        caecum_s=start / 1000, withdrawal_end_s=end / 1000, pauses=((pause / 1000, resume / 1000),)
    )
    analysis = SimpleNamespace(times_s=times_ms / 1000, frames=frames)
    withdrawal = withdrawal_of(SimpleNamespace(case=record, analysis=analysis))
    assert withdrawal.judged_share == pytest.approx(expected, abs=1e-6)
    drawn = (withdrawal.timeline({})[-84:] == [*STATES.values()][CLEAR]).all(2).mean()
    assert drawn == pytest.approx(withdrawal.seconds(CLEAR) * 1000 / (end - start), abs=0.01)


def test_what_was_not_analysed_is_not_counted_as_judged(case, pages):
    assert "the withdrawal was not timed" in pages(case.clip.path, WHOLE)[0]
    case.change(caecum_s=3.2, withdrawal_end_s=11.2)  # The video ends at 7.2 s.
    assert withdrawal_of(case.snapshot).seconds(UNANALYSED) == pytest.approx(4)
    assert "judged for 50% of the withdrawal (0:04 of 0:08)" in pages(case.clip.path, WHOLE)[0]


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("Łukasz", "Noto Sans"),
        ("Жанна", "Noto Sans"),
        ("大腸", "Noto Sans CJK"),
        ("대장", "Noto Sans CJK"),
        ("आंत", "Noto Sans Devanagari"),
        ("ลำไส้", "Noto Sans Thai"),
        ("سليم", "Noto Sans Arabic"),
        ("\U00011004", "Noto Sans Brahmi"),
    ],
)
def test_text_prints_if_fontconfig_has_a_font_for_it_and_else_names_one(qapp, tmp_path, text, font):
    report, path = Report("", [Block(entered(f"{text}\u200f\t"))], ""), tmp_path / "a.pdf"
    if all(subprocess.check_output(["fc-list", f":charset={ord(each):x}"]) for each in text):
        write_pdf(report, path)
        assert subprocess.check_output(["pdftotext", path, "-"]).strip()
    else:
        with pytest.raises(PolyplensError, match=f"install {font} "):
            write_pdf(report, path)
        assert not path.exists()
