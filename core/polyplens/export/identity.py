"""What in a record could lead to a person, and an exporter without it."""

from dataclasses import replace

from polyplens.case.findings import Findings
from polyplens.case.record import Case
from polyplens.export.exporter import Exporter
from polyplens.export.kinds import RECORD_KINDS


def named_in(kind: str, case: Case) -> list[str]:
    """What a report or a table of this case would tell about whose it is. No other export does."""
    parts = {
        "the case ID": case.case_id,
        "the date": kind == "report" and (case.day or case.signature),
        "the endoscopist": kind == "report" and (case.endoscopist or case.signature),
        "pots": any(each.pot for each in case.findings),
        "your notes": any(each.note for each in case.findings),
    }
    return [name for name, found in parts.items() if found and kind in RECORD_KINDS]


def identity_note(kind: str, case: Case) -> str | None:
    """`named_in` as a sentence, for the user to read before sharing the file."""
    if not (names := named_in(kind, case)):
        return None
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    return f"This file holds {listed}."


def without_identity(exporter: Exporter) -> Exporter:
    """An exporter of the record as it now stands, with no ID, date, name, pot or note."""
    findings = tuple(replace(each, pot="", note="") for each in exporter.case.findings)
    case = replace(
        exporter.case,
        case_id="",
        endoscopist="",
        started_at="",
        performed_on=None,
        signature=None,
        additions=(),
        findings=findings,
    )
    return exporter.of(case, Findings(findings, exporter.findings.tracks, exporter.findings.second))
