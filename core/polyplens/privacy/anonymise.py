"""Takes out of a lone picture what could name the patient."""

import cv2
import numpy as np

from polyplens.base.results import Pixels
from polyplens.picture.framing import thumbnail
from polyplens.privacy.field_shape import lit_hull
from polyplens.privacy.geometry import black_out
from polyplens.privacy.lettering import LetteringFinder


def anonymised(picture: Pixels) -> Pixels:
    """A copy that is black outside the endoscope's field of view, and over all lettering."""
    field = cv2.resize(cv2.blur(lit_hull(thumbnail(picture)), (3, 3)), picture.shape[1::-1]) > 127
    copy = np.asarray(picture * field[..., None], np.uint8)
    black_out(copy, LetteringFinder().in_still(picture))
    return copy
