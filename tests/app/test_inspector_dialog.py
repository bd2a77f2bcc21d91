import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.inspector.sheet_maker import SheetMaker
from polyplens.overlay.sheets import Sheet
from polyplens_app.window.inspector_dialog import InspectorDialog
from tests.support.media import mucosa


def test_a_page_fits_then_zooms_and_is_saved_whole(qtbot, tmp_path, monkeypatch):
    page = mucosa(0, (1500, 900))
    monkeypatch.setattr(SheetMaker, "make", lambda _, name, *rest: [Sheet(name, page)])
    qtbot.addWidget(parent := QWidget())
    parent.resize(1366, 728)
    dialog = InspectorDialog(DetectorChoices(), parent, with_classes=True)
    dialog.inspect(page)
    qtbot.waitUntil(dialog.save.isEnabled, timeout=60_000)
    view = dialog.view

    def rows_in_view():
        return view.mapToScene(view.viewport().rect()).boundingRect().height()

    assert (view.name, rows_in_view()) == ("stages", pytest.approx(900, abs=3))
    for _ in range(2):
        dialog.larger.click()
    assert rows_in_view() == pytest.approx(900 / 1.25**2, abs=3)
    dialog.save_to(tmp_path / "a.png")
    assert np.array_equal(Image.open(tmp_path / "a.png"), page)
    dialog.fit.click()
    assert rows_in_view() == pytest.approx(900, abs=3)
    (tmp_path / "b.png").write_text("theirs")
    dialog.save_to(tmp_path / "b.png")
    assert dialog.message.text().startswith("Not saved")
    dialog.reject()
