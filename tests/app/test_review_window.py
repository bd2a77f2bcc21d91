from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from polyplens.overlay.sheets import Sheet
from tests.app.test_window import drag
from tests.case.test_procedures import procedure
from tests.support import cases
from tests.support.media import decode, encode, mucosa

detector = cases.detector
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def screen(window, qtbot, procedure_results):
    window.open_file(str(procedure_results))
    qtbot.waitUntil(lambda: window.current.picture.scene.frame is not None)
    return window.current


def shows(qtbot, screen, time_s):
    qtbot.waitUntil(lambda: screen.picture.scene.frame.time_s == pytest.approx(time_s))


def decisions(screen):
    return [finding.decision for finding in screen.review.findings.all]


def test_a_dropped_video_shows_at_once_and_is_analysed_behind(window, qtbot, polyp_clip):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(polyp_clip))])
    window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dropped,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    screen = window.current
    qtbot.waitUntil(lambda: screen.picture.scene.frame is not None)
    assert (screen.picture.scene.result.held_back, screen.cancel.isVisible()) == ("off", True)
    qtbot.waitUntil(lambda: "Analysed" in screen.status.text(), timeout=60_000)
    qtbot.waitUntil(lambda: len(screen.panel.list.findings) == 1)


def test_the_inspector_classifies_the_paused_frame_only_when_asked(screen, window, qtbot):
    qtbot.keyClick(window, "I")
    views = screen.inspector.views
    qtbot.waitUntil(lambda: views["stages"].settled, timeout=60_000)
    assert not views["m-cam"].settled
    for name in ("m-cam", "comparison"):
        screen.inspector.tabs.setCurrentWidget(views[name])
        assert "Explaining" in views[name].message.text()  # The window has not waited for it.
        qtbot.waitUntil(lambda name=name: views[name].image is not None, timeout=60_000)
    screen.inspector.inspect(screen.picture.scene.frame.picture.copy())
    assert not any(view.image for view in views.values())  # No sheet of the last frame is left.


def test_a_whole_review_is_done_from_the_keyboard(screen, window, qtbot):
    first, second = screen.review.findings.all
    qtbot.keyClick(window, "N")
    shows(qtbot, screen, first.picture.time_s)
    qtbot.keyClick(window, Qt.Key.Key_Left)
    shows(qtbot, screen, first.picture.time_s - 0.1)
    qtbot.keyClicks(window, "CY")
    shows(qtbot, screen, second.picture.time_s)
    qtbot.keyClicks(window, "XW")
    assert decisions(screen) == ["confirmed", "rejected"]
    assert screen.picture.scene.result.detections[0].kind == "rejected"
    assert screen.review.case.withdrawal_s == pytest.approx(
        second.picture.time_s - first.picture.time_s + 0.1
    )
    qtbot.keyClicks(window, "NM")
    assert decisions(screen) == ["confirmed"]
    qtbot.keyClick(window, "S")
    assert screen.review.findings.all[1].start_s == second.picture.time_s
    for _ in range(4):
        qtbot.keyClick(window, "Z", CONTROL)
    assert decisions(screen) == ["confirmed", "unreviewed"]
    qtbot.keyClick(window, "Z", CONTROL | SHIFT)
    assert decisions(screen) == ["confirmed", "rejected"]


def test_typed_details_go_to_their_own_finding_however_soon_the_user_moves_on(
    screen, window, qtbot
):
    form = screen.panel.details
    qtbot.keyClick(window, "N")
    form.note.setFocus()
    qtbot.keyClicks(form.note, "next by x")
    qtbot.keyClicks(form.size_mm, "6,5")
    screen.panel.list.setCurrentIndex(screen.panel.list.model().index(1))
    assert (form.note.toPlainText(), screen.panel.selected) == ("", screen.review.findings.all[1:])
    form.site.setCurrentText("Rectum")
    screen.panel.procedure.boston[0].setCurrentText("0  Solid stool hides the mucosa")
    window.show_start()
    saved = screen.review.folder.load()
    assert [(f.note, f.size_mm, f.site, f.decision) for f in saved.findings] == [
        ("next by x", 6.5, "", "unreviewed"),
        ("", None, "Rectum", "unreviewed"),
    ]
    assert saved.boston == (0, None, None)


def test_a_box_is_drawn_in_source_pixels_even_when_zoomed(screen, window, qtbot):
    qtbot.keyClicks(window, "VZD")
    qtbot.wait(50)
    x0, y0, x1, _ = screen.picture.scene.region
    assert (x1 - x0, screen.original.isVisible(), screen.original.scene.result) == (320, True, None)
    drag(qtbot, screen.picture, (0.5, 0.5), (0.25, 0.25))
    (drawn,) = screen.panel.selected
    assert drawn.picture.box == pytest.approx((x0 + 80, y0 + 45, x0 + 160, y0 + 90), abs=1.5)
    assert screen.picture.scene.result.detections[-1].kind == "drawn"


def test_the_timeline_zooms_seeks_and_shows_a_thumbnail(screen, window, qtbot):
    timeline = screen.timeline
    middle = QPoint(timeline.width() // 2, 20)
    qtbot.keyClicks(window, "++")
    qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=middle)
    shows(qtbot, screen, (timeline.start_s + 7.5 / 8) // 0.1 / 10)
    place, none = QPointF(middle), Qt.MouseButton.NoButton
    hover = QMouseEvent(QEvent.Type.MouseMove, place, place, none, none, Qt.KeyboardModifier(0))
    QApplication.sendEvent(timeline, hover)
    qtbot.waitUntil(timeline.preview.isVisible)


def test_the_export_dialog_previews_blacks_out_and_exports(screen, window, qtbot, tmp_path):
    qtbot.keyClick(window, "E", CONTROL)
    dialog = screen.export_dialog
    assert not dialog.go.isEnabled()
    qtbot.waitUntil(dialog.go.isEnabled, timeout=20_000)
    dialog.black_out.click()
    drag(qtbot, dialog.picture, (0.4, 0.4), (0.6, 0.6))
    qtbot.waitUntil(lambda: not dialog.picture.scene.frame.picture[180, 390].any(), timeout=20_000)
    dialog.end.setText("0:01")
    for layer in dialog.layers.values():
        layer.setChecked(False)
    dialog.export_to(tmp_path / "a.mp4")
    qtbot.waitUntil(lambda: dialog.message.text() == "Exported.", timeout=20_000)
    pictures = np.array(decode(tmp_path / "a.mp4")[0])
    assert (len(pictures), pictures[:, 160:200, 200:240].max() < 12) == (10, True)


def test_the_export_dialog_asks_for_a_field_that_it_cannot_tell(window, qtbot, tmp_path):
    window.open_file(str(encode(tmp_path / "a.mp4", [mucosa(0, (320, 240))] * 5)))
    qtbot.keyClick(window, "E", CONTROL)
    dialog = window.current.export_dialog
    qtbot.waitUntil(lambda: "Drag a box" in dialog.message.text(), timeout=20_000)
    assert not dialog.go.isEnabled()
    drag(qtbot, dialog.picture, (0.25, 0), (1, 1))
    qtbot.waitUntil(dialog.go.isEnabled, timeout=20_000)
    assert dialog.picture.scene.region == (80, 0, 320, 240)


def test_a_note_is_saved_while_it_is_still_being_typed(screen, window, qtbot):
    form, folder, waits_ms = screen.panel.details, screen.review.folder, []
    qtbot.keyClick(window, "N")

    def type_until_saved():
        qtbot.keyClicks(form.note, "a")
        waits_ms.append(form._pending.remainingTime())
        return bool(folder.load().findings)

    qtbot.waitUntil(type_until_saved, timeout=30_000)  # It types every 10 ms, and never pauses.
    assert max(waits_ms) <= 1000
    assert form.note.toPlainText() == "a" * len(waits_ms)
    assert form.note.toPlainText().startswith(folder.load().findings[0].note)


def test_a_procedure_opens_whole_and_its_analyses_can_be_picked(window, qtbot, tmp_path, detector):
    _, paths = procedure(tmp_path, range(22), range(50, 72))
    window.open_file(str(paths[1]))
    screen = window.current
    qtbot.waitUntil(lambda: screen.picture.scene.frame is not None)
    assert screen.picture.scene.frame.time_s >= 5
    screen.player.seek(3.3)
    qtbot.waitUntil(lambda: screen.picture.scene.plate == "Not recorded")
    assert screen.picture.scene.frame is None

    def choose(start):
        screen.analysis_menu.aboutToShow.emit()
        next(a for a in screen.analysis_menu.actions() if a.text().startswith(start)).trigger()

    choose("Analyse again")
    qtbot.waitUntil(lambda: "Analysed" in screen.status.text(), timeout=60_000)
    assert len(screen.panel.list.findings) == 2
    choose("1. As shown live")
    assert ("as shown live" in screen.status.text(), len(screen.panel.list.findings)) == (True, 3)


def test_the_inspector_follows_the_analysis_on_show(window, qtbot, tmp_path, detector, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "polyplens.inspector.detector_sheets.Inspector.inspect",
        lambda _, picture, *options: asked.append(options) or [Sheet("stages", picture)],
    )
    window.open_file(str(cases.three_polyps(tmp_path / "a.mp4")))
    review = cases.settle(window.current.review)
    usual = review.analysis.header.setup.threshold
    qtbot.waitUntil(lambda: window.current.picture.scene.frame is not None)
    review.analyse_again(replace(cases.CHOICES, threshold=0.3, field=(0, 0, 128, 128)))
    for number, expected in ((2, (0.3, (0, 0, 128, 128))), (1, (usual, (0, 0, *cases.SIZE)))):
        cases.settle(review).show_analysis(number)
        window.current._inspect()
        qtbot.waitUntil(lambda: bool(asked), timeout=120_000)
        assert asked.pop() == expected
