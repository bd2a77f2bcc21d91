import cv2
import numpy as np
import pytest

from polyplens.privacy.anonymise import anonymised


def test_the_panel_is_blanked_and_the_mucosa_kept(polyp_picture):
    blanked = anonymised(polyp_picture)
    assert polyp_picture[:, :320].max() > 150
    assert not blanked[:, :320].any()
    assert (blanked == polyp_picture)[150:-150, 400:1150].mean() > 0.95


@pytest.mark.parametrize("colour", [(255, 255, 255), (0, 0, 0), (0, 255, 0)])
@pytest.mark.parametrize(("scale", "thickness"), [(0.5, 1), (1.0, 2)])
def test_a_name_written_on_the_view_is_gone(polyp_picture, colour, scale, thickness):
    named = polyp_picture.copy()
    font = cv2.FONT_HERSHEY_SIMPLEX
    cv2.putText(named, "SURNAME 01/02/1950", (370, 520), font, scale, colour, thickness)

    def marked(picture):
        return np.abs(picture.astype(int) - polyp_picture).max(2) > 40

    result = anonymised(named)
    rows, columns = np.nonzero(marked(named))
    assert not result[rows.min() - 2 : rows.max() + 3, columns.min() - 2 : columns.max() + 3].any()
    assert not marked(result)[150:440, 400:1150].any()
