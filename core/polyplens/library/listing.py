"""The library as it is shown: its columns, search, filters and order."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple, get_args

from polyplens.case.record import Case, clock
from polyplens.case.whereabouts import decoded_path, readable_path
from polyplens.library.entry import Entry, Stage

_DIGITS = re.compile(r"\d+")
_STAGES = get_args(Stage)
_VIDEO_STATES = {"recorded": "Recorded", "missing": "Not found", "none": "Not recorded"}


class Column(NamedTuple):
    """`key` orders the cases. Those for which it is None come last, either way."""

    title: str
    text: Callable[[Entry], str]
    key: Callable[[Entry], Any]


def searchable(text: str) -> str:
    """Text without its case and accents, so that "muller" finds "Müller"."""
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return text.casefold()


def _in_natural_order(text: str) -> str | None:
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), searchable(text)) or None


def _when(entry: Entry) -> str:
    return f"{entry.date} {entry.time}".strip() if entry.date else f"Added {entry.added[:10]}"


def _latest(entry: Entry) -> tuple[str, str]:
    return f"{entry.date} {entry.time}" if entry.date else entry.added, entry.added


def _time(time_s: float | None) -> str:
    return "" if time_s is None else clock(time_s)


def _polyps(entry: Entry) -> int | None:
    """None until a clinician has said: an unreviewed case is not one with no polyp."""
    return entry.polyps if entry.polyps or entry.stage in ("reviewed", "signed") else None


def _status(entry: Entry) -> str:
    details = (
        entry.undecided and f"{entry.undecided} to decide",
        entry.histology_awaited and "histology awaited",
        entry.fault,
    )
    return ", ".join([entry.stage.capitalize(), *(each for each in details if each)])


def _video(entry: Entry) -> str:
    if entry.video_state == "missing" and entry.video_name:
        return f"Not found: {entry.video_name}"
    unknown = entry.stage == "unreadable"
    return "" if unknown else _VIDEO_STATES.get(entry.video_state, entry.video_name)


COLUMNS = (
    Column("Date", _when, _latest),
    Column("ID", lambda e: e.case_id, lambda e: _in_natural_order(e.case_id)),
    Column("Endoscopist", lambda e: e.endoscopist, lambda e: _in_natural_order(e.endoscopist)),
    Column("Length", lambda e: _time(e.length_s), lambda e: e.length_s),
    Column("Withdrawal", lambda e: _time(e.withdrawal_s), lambda e: e.withdrawal_s),
    Column("Polyps", lambda e: "" if _polyps(e) is None else str(e.polyps), _polyps),
    Column("Status", _status, lambda e: _STAGES.index(e.stage)),
    Column("Video", _video, lambda e: _in_natural_order(_video(e))),
)
STATUSES: dict[str, Callable[[Entry], object]] = {
    "Any": lambda e: True,
    "Not yet reviewed": lambda e: e.is_unreviewed,
    "Not analysed": lambda e: e.stage == "not analysed",
    "Reviewed, not signed": lambda e: e.stage == "reviewed",
    "Signed": lambda e: e.stage == "signed",
    "Histology awaited": lambda e: e.histology_awaited,
    "With polyps": lambda e: e.polyps,
    "Video not found": lambda e: e.video_state == "missing",
}
PERIODS = {"Any": None, "Today": 1, "Last 7 days": 7, "Last 30 days": 30, "Last 365 days": 365}


@dataclass(frozen=True)
class Query:
    """Which cases to list, and in what order. Each word of `search` must be found."""

    search: str = ""
    status: str = "Any"
    period: str = "Any"
    endoscopist: str = ""
    column: int = 0
    descending: bool = True


def listed(entries: Iterable[Entry], query: Query, today: date) -> list[Entry]:
    """The cases that answer a query. Those that tie are listed newest first."""
    chosen = list(filter(STATUSES[query.status], entries))
    if days := PERIODS[query.period]:
        first, last = (today - timedelta(days - 1)).isoformat(), today.isoformat()
        chosen = [each for each in chosen if first <= each.date <= last]
    if who := searchable(query.endoscopist):
        chosen = [each for each in chosen if searchable(each.endoscopist) == who]
    if words := searchable(query.search).split():
        chosen = [each for each in chosen if _holds(each, words)]
    chosen.sort(key=_latest, reverse=True)
    keyed = [(COLUMNS[query.column].key(each), each) for each in chosen]
    known = [pair for pair in keyed if pair[0] is not None]
    known.sort(key=lambda pair: pair[0], reverse=query.descending)
    return [each for _, each in known] + [each for key, each in keyed if key is None]


def _holds(entry: Entry, words: list[str]) -> bool:
    text = searchable(f"{entry.case_id} {entry.endoscopist} {entry.video_name}")
    # Or a search for the ID "2" would find every case of this century.
    return all(word in text or (len(word) >= 4 and entry.date.startswith(word)) for word in words)


def endoscopists(entries: Iterable[Entry]) -> list[str]:
    """Each name once, however it was capitalised."""
    names = {
        searchable(name): name for name in sorted({e.endoscopist for e in entries}, reverse=True)
    }
    return [names[key] for key in sorted(names) if key]


def next_unreviewed(rows: Sequence[Entry], after: str | None) -> Entry | None:
    """The first unreviewed case below the one named, going round to the top."""
    start = next((index + 1 for index, each in enumerate(rows) if each.name == after), 0)
    return next((each for each in (*rows[start:], *rows[:start]) if each.is_unreviewed), None)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def tally(rows: Sequence[Entry], total: int) -> str:
    """The line under the list."""
    shown = f"{len(rows):,} of " * (len(rows) != total) + counted(total, "case")
    waiting = sum(each.is_unreviewed for each in rows)
    return f"{shown}, {waiting:,} not yet reviewed" if waiting else shown


def last_seen_text(entry: Entry) -> str:
    if not entry.video:
        return "This case does not say where its video is."
    return f"Its video is no longer at {readable_path(decoded_path(entry.video))}"


def case_title(case: Case, source: str) -> str:
    """Names a case that is open: by its ID, or else by its `source`."""
    parts = (case.case_id or source, case.day, case.endoscopist, case.signature and "Signed")
    return "  ·  ".join(str(part) for part in parts if part)


def entry_title(entry: Entry) -> str:
    return "  ·  ".join(filter(None, (entry.case_id or entry.video_name or "No ID", _when(entry))))
