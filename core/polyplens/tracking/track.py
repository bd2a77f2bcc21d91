"""One possible polyp, followed from frame to frame."""

import math
from dataclasses import dataclass

from polyplens.base.results import Detection
from polyplens.tracking.appearance import Appearance

LARGEST_GROWTH = math.log(2.5)  # Of a box's size between two sightings of one polyp.


@dataclass
class Track:
    """What is known of one possible polyp between frames."""

    detection: Detection
    seen_for_s: float = 0.0
    over_for_s: float | None = None  # How long its own score has been over the threshold.
    shown: bool = False
    adrift: bool = False  # The camera's motion was not known at some time since it was last seen.
    credit_s: float = 0.0  # Earned over the threshold, and spent holding on below it.
    confirmed: bool = False
    appearance: Appearance | None = None  # When the detector last saw it.
