"""The pictures of a report, each through the redactor, or the reason why there is none."""

from contextlib import suppress
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress
from polyplens.case.joined import is_recorded
from polyplens.case.record import Finding, Photograph
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.hiding import hidden_stretches, stretch_at
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.anonymise import anonymised
from polyplens.video.pictures import read_picture

# A box stands off from its polyp. An outline would cover the edge, which is what is judged.
_BOX_ONLY = OverlayStyle(outline=False, opacity=1.0)


def polyp_picture(exporter: Exporter, polyp: Finding, progress: Progress) -> Pixels | str:
    """Its best frame, with a box around it and no other mark."""
    if not is_recorded(exporter.clip, polyp.picture.time_s):
        return "Not recorded"
    options = ExportOptions(_BOX_ONLY, exporter.options.full_frame, only=polyp.id)
    return exporter.with_options(options).still(polyp.picture.time_s, progress)


def photograph_picture(exporter: Exporter, taken: Photograph, progress: Progress) -> Pixels | str:
    """The photograph without its marks, or else the same moment of the recording.

    Its file is already cut to the field, so a region that was chosen later has no place on it.
    """
    progress(0.0)
    case, recorded = exporter.case, is_recorded(exporter.clip, taken.time_s)
    if stretch_at(hidden_stretches((), (), case.corrections), taken.time_s):
        return "Blacked out"
    if not (case.blackouts or (case.field and recorded)):
        with suppress(InputError):
            return anonymised(read_picture(Path(taken.clean)))
    if recorded:
        options = ExportOptions(OverlayStyle(opacity=0), exporter.options.full_frame)
        return exporter.with_options(options).still(taken.time_s, progress)
    return "Left out: it may show a blacked-out region" if case.blackouts else "Its file is missing"
