"""The start screen's list of cases, the Help menu and the title."""

import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QKeySequenceEdit,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
)

from polyplens.analysis.choices import DetectorChoices
from polyplens.library import catalogue
from polyplens.library.entry import Entry
from polyplens.library.index import update_index
from polyplens.settings import Settings, load_settings
from polyplens.video.recording import Recording
from polyplens_app.window.help_dialog import keys_by_screen
from polyplens_app.window.library.panel import LibraryPanel
from tests.support import cases
from tests.support.fakes import FakeBackend
from tests.support.procedures import finished_procedure

detector = cases.detector
pytestmark = pytest.mark.usefixtures("detector")
CONTROL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


@pytest.fixture
def made():
    """Three procedures, newest first. Nothing is left to decide in the second."""
    return [
        finished_procedure("2026-03-02 11:00", case_id="N3 [*]", endoscopist="Dr Rees"),
        finished_procedure("2026-03-02 10:00", case_id="N10", dismissed_tracks=(1, 2, 3)),
        finished_procedure("2026-03-02 09:00", case_id="N1", endoscopist="Dr Rees"),
    ]


@pytest.fixture
def library(made, window, until):
    until(lambda: len(window.start.library.table.rows) == 3)
    return window.start.library


def ids(library):
    model = library.table.model()
    return [model.index(row, 1).data() for row in range(model.rowCount())]


def test_it_is_searched_filtered_and_sorted_and_keeps_its_selection(library, window, qtbot):
    library.table.selectRow(1)
    header = library.table.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 9))
    assert ids(library) == ["N1", "N3 [*]", "N10"]
    assert [each.case_id for each in library.table.selected] == ["N10"]
    qtbot.keyClick(window, "F", CONTROL)
    qtbot.keyClicks(window.focusWidget(), "n1")  # Typed here, N opens nothing.
    assert (ids(library), window.current) == (["N1", "N10"], None)
    library.filters.endoscopist.setCurrentText("Dr Rees")
    assert (ids(library), library.count.text()) == (["N1"], "1 of 3 cases, 1 not yet reviewed")
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert (len(ids(library)), library.table.hasFocus()) == (3, True)


def test_one_key_goes_through_the_unreviewed_cases_and_the_title_names_each(
    library, window, qtbot, until
):
    titles = []
    for _ in range(3):
        qtbot.keyClick(window.focusWidget(), "N")
        titles.append(window.windowHandle().title().partition("  ·  2026-03-02")[0])
        for index in range(3):
            cases.decide(window.current.review, index, "rejected")
        qtbot.keyClick(window, "W", CONTROL)
    assert titles == ["N3 [*]", "N10", "N1"]
    until(lambda: library.count.text() == "3 cases")
    qtbot.keyClick(window.focusWidget(), "N")
    assert (window.current, "No case" in window.start.message.text()) == (None, True)
    assert window.windowTitle().startswith("Library")


def test_a_moved_video_is_searched_for(library, made, window, qtbot, until, tmp_path, monkeypatch):
    shutil.move(made[0][1], tmp_path / "archive")
    library.table.selectRow(0)
    qtbot.keyClick(library.table, Qt.Key.Key_Return)
    until(lambda: "not nearby" in window.dialog.state.text())
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (made[1][1] / "recording.mp4",))
    window.dialog.choose.click()  # Another patient's.
    until(lambda: "not there" in window.dialog.state.text())
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    window.dialog.search.click()
    until(lambda: window.current)
    assert window.current.review.clip.parts[0].clip.path == tmp_path / "archive/recording.mp4"


def test_erasing_asks_first_and_enter_does_not_agree(library, made, window, qtbot, until):
    for agrees in (False, True):
        with qtbot.waitActive(window):
            window.activateWindow()
        library.table.selectRow(2)
        qtbot.keyClick(library.table, Qt.Key.Key_Delete)
        until(window.dialog.erase.isEnabled)
        assert str(made[2][1] / "recording.mp4") in window.dialog.files.toPlainText()
        with qtbot.waitSignal(window.dialog.finished, timeout=60_000):
            if agrees:
                window.dialog.erase.click()
            else:
                qtbot.keyClick(window.dialog.focusWidget(), Qt.Key.Key_Return)
        assert [kept_in.exists() for _, kept_in in made] == [True, True, not agrees]
    until(lambda: ids(library) == ["N3 [*]", "N10"])


def test_the_selected_cases_are_pooled_for_a_reel_and_a_training_set(library, window, until):
    library.table.select({each.name for each in library.table.rows[::2]})
    for pool in (library.reel, library.training_set):
        pool.click()
        until(lambda: window.dialog.opening is None)
        assert [each.case.case_id for each in window.dialog.exporters] == ["N3 [*]", "N1"]
        window.dialog.reject()


def test_ten_thousand_cases_are_listed_from_the_index_before_any_is_read(qtbot, until, monkeypatch):
    update_index((Entry(f"{n:032x}", "", "", "signed", case_id=str(n)) for n in range(10_000)), ())
    monkeypatch.setattr(catalogue.Catalogue, "keep_up", lambda *_: None)
    qtbot.addWidget(library := LibraryPanel(Settings()))
    library.show()
    until(lambda: library.count.text() == "10,000 cases")
    library.filters.search.setText("9999")
    assert ids(library) == ["9999"]


def test_help_lists_every_key_of_every_screen(library, made, window, qtbot, monkeypatch):
    monkeypatch.setattr(DetectorChoices, "open_live_engine", lambda *_: FakeBackend().engine())
    window.settings.keys, video = {"caecum": "F9"}, made[0][1] / "recording.mp4"
    shows = {
        "Library": window.show_start,
        "Live": lambda: window.watch(Recording(video)),
        "Review": lambda: window.open_file(str(video)),
    }
    for title, show in shows.items():
        show()
        shortcuts = (window.current or window.start).findChildren(QShortcut)
        keys = [
            key for names, _ in keys_by_screen(window.settings)[title] for key in names.split(", ")
        ]
        listed = {QKeySequence(key).toString() for key in keys}
        assert {each.key().toString() for each in shortcuts} <= listed
        with qtbot.waitActive(window):
            window.activateWindow()
        qtbot.keyClick(window, Qt.Key.Key_F1)
        assert window.dialog.tabs.tabText(window.dialog.tabs.currentIndex()) == title
        assert_fits_and_is_labelled(window.dialog)
        window.dialog.reject()
        if title != "Review":
            assert_fits_and_is_labelled(window)


def assert_fits_and_is_labelled(widget):
    size = widget.minimumSizeHint().expandedTo(widget.size() * (widget.parent() is not None))
    assert size.width() <= 1366
    assert size.height() <= 700  # The rest of 768 is the title bar's and the desktop's.
    labelled = [label.buddy() for label in widget.findChildren(QLabel)]
    for kind in (QLineEdit, QComboBox, QPlainTextEdit, QKeySequenceEdit):
        for field in widget.findChildren(kind):
            assert field.accessibleName() or field in labelled or field.parent() in labelled, field


def test_the_units_heading_is_kept(window):
    window.menuBar().actions()[0].menu().actions()[-2].trigger()
    assert_fits_and_is_labelled(window.dialog)
    window.dialog.heading.setPlainText("Ysbyty Gwynedd\nBangor\n")
    window.dialog.accept()
    assert load_settings()[0].unit_heading == "Ysbyty Gwynedd\nBangor"
