import pytest

from polyplens.analysis.choices import DetectorChoices
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.theme import apply_theme


@pytest.fixture
def window(qtbot, qapp, engine):
    apply_theme(qapp)
    window = MainWindow(DetectorChoices(device="cpu"))
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.quit_now()
    window.deleteLater()


@pytest.fixture
def until(qtbot):
    """Waits for a condition, for as long as a very busy machine could need."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
