"""A whole day in the window: three procedures, and then the second one's report.

Only the capture card and the detector's back end are stand-ins.
"""

import subprocess

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from polyplens.analysis.choices import DetectorChoices
from tests.app.test_window import CONTROL, drag
from tests.support.fakes import FakeBackend, FakeCard
from tests.support.patience import tolerate_lateness


class Day:
    """What an endoscopist does, by the keys and buttons that they would use."""

    def __init__(self, window, qtbot, until):
        self.window, self.qtbot, self.until = window, qtbot, until
        self.library = window.start.library

    def press(self, *key):
        with self.qtbot.waitActive(self.window):  # No window manager gives the keys back.
            self.window.activateWindow()
        self.qtbot.keyClick(self.window.focusWidget() or self.window, *key)

    def type(self, text):
        self.qtbot.keyClicks(self.window.focusWidget(), text)

    def procedure(self, case_id, keys, recorded=True):
        live = self.window.current
        live.panel.form.record.setChecked(recorded)
        live.panel.form.case_id.setFocus()
        self.type(f"{case_id}\r")
        procedure = live.watch.procedure
        self.until(lambda: procedure.sightings.count and case_id in self.window.windowTitle())
        for key in keys:
            self.press(key)
        analysed = live.session.detector.analysed
        self.until(lambda: live.session.detector.analysed > analysed + 25)
        self.until(lambda: not recorded or procedure.recorder.kept > 25)
        self.press("N", CONTROL)
        self.until(lambda: not procedure.is_writing)
        return procedure

    def listed(self):
        """Each row's ID, polyps, status and video, as the table shows them."""
        model = self.library.table.model()
        rows = range(model.rowCount())
        return sorted(tuple(model.index(r, c).data() for c in (1, 5, 6, 7)) for r in rows)

    def find(self, words):
        self.press("F", CONTROL)
        self.type(f"{words}\r")
        screen = self.window.current
        self.until(lambda: screen.picture.scene.frame and not screen.review.is_analysing)
        self.until(lambda: screen.panel.list.findings)
        self.press("N")
        shown_s = screen.panel.selected[0].picture.time_s
        self.until(lambda: screen.picture.scene.frame.time_s == pytest.approx(shown_s, abs=0.002))
        return screen

    def back_to_the_list(self):
        self.press("W", CONTROL)
        self.press(Qt.Key.Key_Escape)

    def report(self, path):
        self.press("E", CONTROL)
        dialog = self.window.current.export_dialog
        dialog.kind.setCurrentIndex(dialog.kind.findData("report"))
        self.until(dialog.go.isEnabled)
        dialog.export_to(path)
        self.until(lambda: dialog.job is None)
        assert path.exists(), dialog.message.text()
        dialog.reject()
        return " ".join(subprocess.check_output(["pdftotext", path, "-"], text=True).split())


@pytest.fixture
def day(window, qtbot, until, monkeypatch, any_picture_is_mucosa):
    tolerate_lateness(monkeypatch)
    for opener in ("open_live_engine", "open_engine"):
        monkeypatch.setattr(DetectorChoices, opener, lambda *_: FakeBackend().engine())
    monkeypatch.setattr(QMessageBox, "question", lambda *_, **__: QMessageBox.StandardButton.Yes)
    window.resize(1366, 700)
    window.settings.unit_heading = "Bangor Endoscopy Unit"
    window.settings.save()
    return Day(window, qtbot, until)


def test_the_second_patient_is_found_corrected_signed_and_given_histology(day, tmp_path):
    window, until = day.window, day.until
    window.watch(FakeCard())
    until(lambda: window.current.picture.scene.result)
    window.current.watch.set_field((0, 0, 320, 180))  # The stand-in's picture has no border.
    window.current.panel.form.endoscopist.setText("Dr Rees")
    day.procedure("RC-101", "CD")
    second = day.procedure("RC-202", "CSL")
    day.procedure("RC-303", "", recorded=False)
    day.press("W", CONTROL)
    first, third = ("RC-101", "", "Analysed", "Recorded"), ("RC-303", "", "Analysed, 1 to decide")
    others = [first, (*third, "Not recorded")]
    until(lambda: len(day.listed()) == 3)
    assert day.listed() == [others[0], ("RC-202", "", third[2], "Recorded"), others[1]]

    screen = day.find("202")
    assert window.windowTitle().startswith(f"RC-202  ·  {screen.review.case.day}  ·  Dr Rees")
    assert screen.review.case.withdrawal_s == pytest.approx(second.withdrawal_s)
    frame, before = screen.picture.scene.frame, screen.picture.scene.result.detections[0].box
    middle = np.reshape(before, (2, 2)).mean(0) / frame.size
    drag(day.qtbot, screen.picture, middle, middle + np.array([0.1, 0]))
    until(lambda: not screen.review.is_following)
    day.press("Y")
    day.press("N")
    screen.panel.details.pot.setText("A")
    screen.panel.flush()
    day.press("G", CONTROL)
    assert screen.sign_dialog.name.text() == "Dr Rees"
    screen.sign_dialog.sign.click()
    day.back_to_the_list()
    until(lambda: ("RC-202", "1", "Signed, histology awaited", "Recorded") in day.listed())

    day.library.filters.status.setCurrentText("Histology awaited")
    screen = day.find("rees")
    corrected = screen.review.findings.marks_on(frame).detections[0].box
    assert np.subtract(corrected, before) == pytest.approx([32, 0, 32, 0], abs=2)
    screen.panel.details.histology.setCurrentText("Tubular adenoma")
    screen.panel.flush()
    text = day.report(tmp_path / "report.pdf")
    for words in ("Bangor Endoscopy Unit", "RC-202", "Appendix orifice", "Dr Rees Signed by"):
        assert words in text
    assert "Polyp 1, histology: Tubular adenoma" in text
    assert not any(other in text for other in ("RC-101", "RC-303", "Polyp 2"))
    day.back_to_the_list()
    until(lambda: day.listed() == [others[0], ("RC-202", "1", "Signed", "Recorded"), others[1]])
    assert window.size().toTuple() == (1366, 700)
