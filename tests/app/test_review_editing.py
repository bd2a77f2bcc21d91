from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from polyplens.case.header import Verdict
from polyplens.case.record import Photograph
from polyplens.video.pictures import encode_png
from polyplens_app.window.review.keys import REVIEW_KEYS
from tests.support import cases
from tests.support.cases import BOXES, SIZE, decisions

detector = cases.detector
CONTROL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


@pytest.fixture
def screen(window, qtbot, tmp_path, detector):
    window.open_file(str(cases.three_polyps(tmp_path / "a.mp4")))
    screen = window.current
    cases.settle(screen.review)
    screen.panel.refresh()
    qtbot.waitUntil(lambda: screen.picture.scene.frame is not None)
    return screen


def visit_next(qtbot, screen):
    qtbot.keyClick(screen, "N")
    time_s = screen.panel.selected[0].picture.time_s
    qtbot.waitUntil(lambda: screen.picture.scene.frame.time_s == time_s)


def drag(qtbot, widget, start, end):
    qtbot.mousePress(widget, LEFT, pos=start)
    qtbot.mouseRelease(widget, LEFT, pos=end)


def drag_on_picture(qtbot, screen, start, end):
    area = screen.picture.picture_rect
    zoom = area.width() / SIZE[0]
    places = (area.topLeft() + QPoint(round(x * zoom), round(y * zoom)) for x, y in (start, end))
    drag(qtbot, screen.picture, *places)
    qtbot.waitUntil(lambda: not screen.review.is_following, timeout=60_000)


def enter(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key.Key_Return)


def test_review_opens_paused_and_deciding_goes_round_until_none_is_left(screen, window, qtbot):
    assert (screen.player.playing, screen.player.time_s) == (False, 0)
    screen.player.seek(5.0)
    qtbot.waitUntil(lambda: screen.picture.scene.frame.time_s == 5)
    qtbot.keyClicks(window, "NYXY")
    assert "No finding is left" in screen.alerts.text()
    qtbot.keyClicks(window, "XX")
    assert decisions(screen.review) == ["rejected", "confirmed", "confirmed"]
    assert [lines[0][:7] for lines in screen.panel.list.lines] == ["Detecti", "Polyp 1", "Polyp 2"]
    qtbot.keyClick(window, "Z", CONTROL)
    assert screen.panel.selected == [screen.review.findings.all[1]]


def test_selection_and_numbers_outlast_a_second_reading(screen, window, qtbot):
    review = screen.review
    qtbot.keyClicks(window, "NNY")
    chosen, analysis = screen.panel.selected, review.analysis
    verdict = Verdict(doubtful=(1, 2))
    review._second = replace(analysis, header=replace(analysis.header, verdict=verdict))
    review._resolve()
    screen.panel.refresh()
    assert [each.doubtful for each in review.findings.all] == [False, False, True]
    assert (screen.panel.selected, screen.panel.list.lines[0][0][:7]) == (chosen, "Polyp 1")


def test_a_box_is_moved_resized_and_deleted(screen, window, qtbot):
    def box():
        return screen.picture.editable_box

    visit_next(qtbot, screen)
    first = box()
    drag_on_picture(qtbot, screen, (36, 36), (36, 36))
    assert screen.review.history == (0, 0)
    drag_on_picture(qtbot, screen, (36, 36), (42, 32))
    assert box() == pytest.approx(np.add(first, (6, -4, 6, -4)), abs=0.5)
    moved = box()
    drag_on_picture(qtbot, screen, moved[2:], (50, 45))
    assert box() == pytest.approx((*moved[:2], 50, 45), abs=0.5)
    qtbot.keyClick(window, Qt.Key.Key_Delete)
    assert screen.picture.scene.result.detections == ()
    for _ in range(3):
        qtbot.keyClick(window, "Z", CONTROL)
    assert (box(), screen.review.case.findings) == (first, ())


def test_a_click_on_a_box_selects_its_finding(screen, qtbot):
    screen.player.seek(3.5)
    qtbot.waitUntil(lambda: screen.picture.scene.frame.time_s == 3.5)
    middle = np.reshape(BOXES[1], (2, 2)).mean(0)
    drag_on_picture(qtbot, screen, middle, middle)
    assert screen.panel.selected == screen.review.findings.all[1:2]


def test_times_and_pauses_are_typed_and_dragged(screen, window, qtbot):
    def at(time_s):
        return QPoint(round(screen.timeline.x_at(time_s)), 10)

    form, review = screen.panel.times, screen.review
    enter(qtbot, form.times["caecum_s"], "0:01")
    enter(qtbot, form.times["withdrawal_end_s"], "0:06.5")
    for text, cause in (("1:0", "1:00 is outside"), ("soon", "not a time")):
        enter(qtbot, form.times["caecum_s"], text)
        assert (cause in screen.alerts.text(), form.times["caecum_s"].text()) == (True, "0:01")
    for start_s, end_s, withdrawal_s in ((6.5, 7, 6), (3, 2, 5), (3, 4, 4), (3, 1.5, 4.5)):
        drag(qtbot, screen.time_lane, at(start_s), at(end_s))
        assert review.case.withdrawal_s == pytest.approx(withdrawal_s, abs=0.04)
    enter(qtbot, form.pause_rows[0].end, "5")
    assert review.case.withdrawal_s == pytest.approx(2, abs=0.02)
    form.pause_rows[0].remove.click()
    for time_s in (2.0, 4.5):
        screen.player.seek(time_s)
        qtbot.waitUntil(lambda t=time_s: screen.picture.scene.frame.time_s == t)
        qtbot.keyClick(window, "R")
    assert review.folder.load().pauses == ((2, 4.5),)


def test_the_record_is_filled_in_signed_and_added_to(screen, window, qtbot):
    record, polyp = screen.panel.procedure, screen.panel.details
    enter(qtbot, record.day, "04/01/2027")
    assert "not a date" in screen.alerts.text()
    enter(qtbot, record.day, "2027-01-04")
    enter(qtbot, record.endoscopist, "Dr Ng")
    enter(qtbot, record.sedation.lineEdit(), "Midazolam 2 mg")
    qtbot.keyClicks(window, "NY")
    qtbot.keyClick(window, "N", Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(window, "E")
    qtbot.keyClicks(polyp.site, "sig")  # S splits, I inspects and G plays, anywhere else.
    qtbot.keyClick(window, "G", CONTROL)
    assert "not reviewed: 2" in screen.sign_dialog.doubts.text()
    screen.sign_dialog.sign.click()
    polyp.histology.setCurrentText("Tubular adenoma")
    screen.sign.click()
    assert screen.sign_dialog.additions.toPlainText().endswith(
        "Polyp 1, histology: Tubular adenoma"
    )
    frozen = screen.review.folder.load().signature.case
    assert (frozen.day, frozen.sedation) == (date(2027, 1, 4), "Midazolam 2 mg")
    assert (frozen.findings[0].site, frozen.findings[0].histology) == ("Sigmoid colon", "")
    assert (screen.inspector, screen.player.playing) == (None, False)


def test_after_a_choice_with_the_mouse_letters_are_keys_again(screen, window, qtbot):
    box = screen.panel.details.resection
    qtbot.keyClick(window, "N")
    qtbot.mouseClick(box, LEFT)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(box.view(), key)
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window.focusWidget() or window, "N")
    first, second, _ = screen.review.findings.all
    assert (first.resection, screen.panel.selected) == ("Cold snare", [second])


def test_a_photograph_is_seen_and_labelled_later(screen, qtbot, tmp_path):
    (path := tmp_path / "a.png").write_bytes(encode_png(cases.pictures(1)[0]))
    taken = Photograph(2.0, str(path), ""), Photograph(3.0, str(tmp_path / "gone.png"), "")
    screen.panel.attempt(lambda: screen.review.change(photographs=taken))
    screen.panel.tabs.setCurrentIndex(3)
    first, second = screen.panel.photographs.rows
    qtbot.waitUntil(lambda: second.picture.text() == "File not found")
    assert not first.picture.icon().isNull()
    first.label.setCurrentText("Appendix orifice")
    assert [p.label for p in screen.review.folder.load().photographs] == ["Appendix orifice", ""]
    first.go.click()
    qtbot.waitUntil(lambda: screen.picture.scene.frame.time_s == 2)


def test_every_field_and_key_is_named_and_it_all_fits_a_small_screen(screen, window, qtbot):
    fields = (
        w for kind in (QComboBox, QLineEdit, QPlainTextEdit) for w in screen.findChildren(kind)
    )
    assert all(each.accessibleName() or each.parent().accessibleName() for each in fields)
    listed = {QKeySequence(key).toString() for keys, _ in REVIEW_KEYS for key in keys.split(", ")}
    assert {each.key().toString() for each in screen.findChildren(QShortcut)} == listed - {"Esc"}
    screen.layers.buttons["oam"].click()
    qtbot.waitUntil(screen.layers.key.isVisible)
    qtbot.wait(20)
    needed = window.minimumSizeHint()
    assert (needed.width() <= 1366, needed.height() <= 700) == (True, True)
