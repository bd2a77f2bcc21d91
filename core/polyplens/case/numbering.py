"""The numbers of confirmed polyps, which must go on matching their pots and the signed report."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from polyplens.case.record import Case, Finding


def polyp_numbers(findings: Sequence[Finding]) -> dict[str, int]:
    """Each confirmed finding's number, by its id: 1 to n in time, around those that are kept."""
    taken = {finding.kept_number for finding in findings}
    free = (number for number in count(1) if number not in taken)
    confirmed = (finding for finding in findings if finding.decision == "confirmed")
    in_time = sorted(confirmed, key=lambda finding: (finding.start_s, finding.id))
    return {finding.id: finding.kept_number or next(free) for finding in in_time}


def with_kept_numbers(case: Case, every: bool = False) -> Case:
    """Fixes the numbers of the polyps that have a pot, or of `every` one.

    After signing, a new polyp follows the highest number, so that none is used for two.
    """
    if case.signature:
        known = (*case.findings, *case.signature.case.findings)
        fresh = count(max((finding.kept_number or 0 for finding in known), default=0) + 1)
        findings = (
            replace(each, kept_number=next(fresh))
            if each.decision == "confirmed" and not each.kept_number
            else each
            for each in case.findings
        )
    else:
        numbers = polyp_numbers(case.findings)
        findings = (
            replace(each, kept_number=numbers.get(each.id, each.kept_number))
            if each.pot.strip() or (every and each.id in numbers)
            else replace(each, kept_number=None)
            for each in case.findings
        )
    return replace(case, findings=tuple(findings))
