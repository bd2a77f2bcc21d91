"""A case's findings as CSV and JSON. Rejected ones are left out."""

from pathlib import Path

from polyplens import DISCLAIMER, __version__
from polyplens.base.files import write_json, write_table
from polyplens.case.record import Finding
from polyplens.case.snapshot import Snapshot
from polyplens.case.terms import BOSTON_SEGMENTS
from polyplens.export.judged_share import withdrawal_of

_LATER_DETAILS = ("optical_diagnosis", "resection", "retrieval", "pot", "histology", "dysplasia")
_RECORD = ("indication", "sedation", "extent", "why_not_further", "complications", "follow_up")
_COLUMNS = (
    "number",
    "decision",
    "found_by",
    "start_s",
    "end_s",
    "picture_s",
    "model_score",
    "model",
    "site",
    "size_mm",
    "paris",
    "note",
    "polyp_number",
    *_LATER_DETAILS,
)


def write_csv(snapshot: Snapshot, path: Path) -> None:
    rows = ([snapshot.case.case_id, *_row(snapshot, finding).values()] for finding in snapshot.kept)
    write_table(path, ("case_id", *_COLUMNS), rows)


def write_findings_json(snapshot: Snapshot, path: Path) -> None:
    case, analysis, withdrawal = snapshot.case, snapshot.analysis, withdrawal_of(snapshot)
    write_json(
        path,
        {
            "notice": DISCLAIMER,
            "program": f"polyplens {__version__}",
            "case_id": case.case_id,
            "analysis_complete": snapshot.is_complete and not snapshot.damage,
            "made_by": [
                {
                    "from_s": max(at_s, 0),
                    "model": s.model,
                    "engine": s.engine,
                    "threshold": s.threshold,
                }
                for at_s, s in (analysis.setups if analysis else [])
            ],
            "caecum_s": case.caecum_s,
            "withdrawal_end_s": case.withdrawal_end_s,
            "withdrawal_s": case.withdrawal_s,
            "boston": dict(zip(map(str.lower, BOSTON_SEGMENTS), case.boston, strict=True)),
            "judged_share": withdrawal and round(withdrawal.judged_share, 3),
            **{name: getattr(case, name) for name in _RECORD},
            "findings": [
                _row(snapshot, each) | {"box": each.picture.box} for each in snapshot.kept
            ],
        },
    )


def _row(snapshot: Snapshot, finding: Finding) -> dict[str, object]:
    values = (
        snapshot.findings.number(finding),
        finding.decision,
        "clinician" if finding.score is None else "model",
        *(round(time_s, 3) for time_s in (finding.start_s, finding.end_s, finding.picture.time_s)),
        finding.score,
        " ".join(sorted({span.model for span in finding.spans if span.model})),
        finding.site,
        finding.size_mm,
        finding.paris,
        finding.note,
        snapshot.findings.polyp_number(finding),
        *(getattr(finding, name) for name in _LATER_DETAILS),
    )
    return dict(zip(_COLUMNS, values, strict=True))
