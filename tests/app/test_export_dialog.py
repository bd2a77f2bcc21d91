import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.case.opening import open_for_review
from polyplens.export.exporter import Exporter
from polyplens.overlay.renderer import OverlayStyle
from polyplens.review.session import Review
from polyplens_app.window.review.export_dialog import ExportDialog
from tests.case.test_procedures import procedure
from tests.support.cases import reviewing
from tests.support.media import decode, encode, mucosa, on_screen
from tests.tracking.test_observer import portrait

PATIENCE = {"timeout": 120_000}


@pytest.fixture
def dialog(qtbot, tmp_path):
    """On three seconds of video, of which the first is of a face."""
    wall = mucosa(0, (500, 240))
    fields = [portrait((260, 240)) if i < 10 else wall[:, 6 * i :][:, :260] for i in range(30)]
    screens = [on_screen(field, (150, 10), (420, 260)) for field in fields]
    clip, _ = open_for_review(encode(tmp_path / "a.mp4", screens, rate=10))
    review, parent = Review(clip, DetectorChoices(device="cpu")), QWidget()
    review.stop_analysis()
    qtbot.addWidget(parent)
    made = ExportDialog(review, OverlayStyle(), 2.0, parent)
    qtbot.waitUntil(made.go.isEnabled, **PATIENCE)
    yield made
    made.reject()
    review.close()


def export(qtbot, dialog, target):
    dialog.export_to(target)
    qtbot.waitUntil(lambda: dialog.job is None, **PATIENCE)
    return dialog.message.text()


def black_frames(path):
    return np.flatnonzero(np.array(decode(path)[0]).max((1, 2, 3)) < 20).tolist()


def test_the_timeline_shows_black_parts_and_corrects_them(qtbot, dialog, tmp_path):
    timeline = dialog.timeline
    qtbot.waitUntil(lambda: timeline.summary.text() == "Black: 1 part, 1.1 s in all.", **PATIENCE)
    assert "12 frames were blacked out" in export(qtbot, dialog, tmp_path / "b.mp4")
    assert black_frames(tmp_path / "b.mp4") == list(range(12))

    timeline.next.click()
    assert timeline.correct.text() == "Show this part"
    timeline.correct.click()
    qtbot.waitUntil(lambda: timeline.summary.text() == "No frame will be black.", **PATIENCE)
    for time_s in (2.25, 2.05):
        timeline.go_to(time_s)
        timeline.correct.click()
    assert "3 frames were blacked out" in export(qtbot, dialog, tmp_path / "c.mp4")
    assert black_frames(tmp_path / "c.mp4") == [20, 21, 22]


def test_it_replaces_no_other_file_and_closes_while_an_export_is_stuck(
    qtbot, dialog, tmp_path, monkeypatch
):
    (tmp_path / "theirs.mp4").write_text("theirs")
    assert export(qtbot, dialog, tmp_path / "theirs.mp4").startswith("Not exported")
    assert (tmp_path / "theirs.mp4").read_text() == "theirs"

    stuck, free = threading.Event(), threading.Event()

    def write_video(_, path, stretches, progress):
        stuck.set()
        free.wait()
        progress(0.5)

    monkeypatch.setattr(Exporter, "write_video", write_video)
    dialog.export_to(tmp_path / "b.mp4")
    stuck.wait()
    dialog.reject()
    assert dialog.job.is_alive()
    free.set()
    dialog.job.join()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.mp4", "theirs.mp4"]


def test_times_are_typed_as_on_a_clock_and_bad_ones_export_nothing(qtbot, dialog, tmp_path):
    for start, end, cause in (("0:02", "1.5", "before the end"), ("0:01.5", "soon", "not a time")):
        dialog.start.setText(start)
        dialog.end.setText(end)
        assert cause in export(qtbot, dialog, tmp_path / "b.mp4")
        assert not (tmp_path / "b.mp4").exists()
    dialog.end.setText("0:2")
    assert export(qtbot, dialog, tmp_path / "b.mp4") == "Exported."
    assert len(decode(tmp_path / "b.mp4")[0]) == 5


def test_each_kind_fits_a_small_screen_and_says_what_identity_it_holds(qtbot, dialog):
    dialog.case_id.setText("A-17")
    dialog.show()
    for index in range(dialog.kind.count()):
        dialog.kind.setCurrentIndex(index)
        named = dialog.kind.currentData() in ("report", "csv", "json")
        assert ("holds the case ID" in dialog.identity.text()) == named
        assert dialog.case_id.isVisible() == named
        least = dialog.minimumSizeHint()
        assert (least.width() <= 1366, least.height() <= 690) == (True, True)


def test_a_procedure_with_no_recording_offers_its_report_and_asks_for_no_field(qtbot, tmp_path):
    qtbot.addWidget(parent := QWidget())
    with reviewing(procedure(tmp_path)[0].folder.path) as review:
        dialog = ExportDialog(review, OverlayStyle(), 0.0, parent)
        offered = [dialog.kind.itemData(index) for index in range(dialog.kind.count())]
        assert (offered, dialog.go.isEnabled()) == (["report", "csv", "json"], True)
        assert export(qtbot, dialog, tmp_path / "a.pdf") == "Exported. This file holds the date."
        dialog.reject()
