import numpy as np
import pytest
from matplotlib import colormaps

from polyplens.base.results import FrameResult
from polyplens.export.painter import Painter, paint_snapshot
from polyplens.overlay.renderer import OverlayStyle
from polyplens.video.frame import Frame
from tests.support.media import mucosa

FRAME = Frame(mucosa(0, (480, 360)), 0.0)


@pytest.mark.parametrize("layer", ["pam", "oam"])
def test_an_exported_heat_layer_has_a_key_from_weak_to_strong(layer):
    result = FrameResult(*FRAME.size)
    assert np.array_equal(Painter(None, OverlayStyle()).paint(FRAME, result), FRAME.picture)
    painted = Painter(None, OverlayStyle(**{layer: True})).paint(FRAME, result)
    assert np.array_equal(painted[:330], FRAME.picture[:330])
    colours = colormaps["viridis"]([0.0, 0.5, 1.0])[:, :3] * 255
    distances = np.abs(painted[-6, :, None] - colours).max(2)
    assert distances.min(0).max() < 8
    assert list(distances.argmin(0)) == sorted(distances.argmin(0))


def test_a_clean_photograph_has_no_key():
    plain, with_heat = (
        paint_snapshot(FRAME, FrameResult(*FRAME.size), style, [], (0, 0, *FRAME.size))
        for style in (OverlayStyle(), OverlayStyle(pam=True))
    )
    assert np.array_equal(plain, with_heat)
