"""Finished procedures, laid out on disk as the room leaves them."""

from dataclasses import replace
from datetime import datetime

from PIL import Image

from polyplens.base.folders import procedures_folder
from polyplens.case.procedure_log import ProcedureLog
from polyplens.case.record import Photograph
from tests.support.cases import CHOICES, pictures, record, show_live


def finished_procedure(began="2026-03-02 09:15", parts=(range(72),), **fields):
    """7.2 s with three detections and one photograph. Returns its case's folder and its own."""
    log = ProcedureLog(datetime.fromisoformat(began))
    kept_in = procedures_folder() / began.replace(":", ".")
    kept_in.mkdir(parents=True, exist_ok=True)
    log.note_folder(kept_in)
    log.use_setup(0, replace(CHOICES.setup(), threshold=0.5, engine="live engine"))
    show_live(log, range(72))
    for number, part in enumerate(parts, 1):
        record(log, kept_in / f"recording{f'-{number}' * (number > 1)}.mp4", part)
    files = [kept_in / "snapshot-01-clean.png", kept_in / "snapshot-01.png"]
    for path in files:
        Image.fromarray(pictures(1)[0]).save(path)
    log.change(ended_s=7.2, photographs=(Photograph(1.0, *map(str, files)),), **fields)
    log.close()
    return log.folder, kept_in
