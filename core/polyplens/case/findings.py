"""Lays the clinician's findings over the model's tracks, which may be from a later analysis."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import Detection, FrameResult, Heatmap, as_box, box_overlaps
from polyplens.case.analysis import Analysis
from polyplens.case.header import Verdict
from polyplens.case.numbering import polyp_numbers
from polyplens.case.record import MARK_EVERY_S, Finding, Mark, Span, clock
from polyplens.tracking.outline import outline_map
from polyplens.video.frame import SAME_TIME_S, Frame

Rows = NDArray[np.intp]  # Places in an analysis's detections, in order of time.

_SAME_POLYP_OVERLAP = 0.3
_REJECTION_SLACK_S = 1.0  # Beyond this, a rejection does not cover frames that nobody saw.
_UNTOUCHED = "track-"


def is_untouched(finding: Finding) -> bool:
    return finding.id.startswith(_UNTOUCHED)


class Tracks:
    """An analysis's detections by track. `earlier`, of the same file before it grew, saves work."""

    def __init__(self, analysis: Analysis, earlier: "Tracks | None" = None) -> None:
        self.analysis, found = analysis, analysis.detections
        self.times_s, self.boxes = analysis.times_s[found["frame"]], found["box"]
        self._scores, self._sharpness = found["score"], analysis.frames["sharpness"][found["frame"]]
        self.numbers = found["track"]
        self.rows = list(self.by_track(np.arange(len(found))))
        self.ranges_s = np.array([self.times_s[rows[[0, -1]]] for rows in self.rows]).reshape(-1, 2)
        known = earlier.findings if earlier else {}
        self.findings: dict[tuple[int, int], Finding] = {
            (key := (rows[0], len(rows))): known.get(key) or self.finding(rows)
            for rows in self.rows
        }

    def by_track(self, rows: Rows) -> Iterator[Rows]:
        ordered = rows[np.argsort(self.numbers[rows], kind="stable")]
        if len(ordered):
            yield from np.split(ordered, np.flatnonzero(np.diff(self.numbers[ordered])) + 1)

    def finding(self, rows: Rows) -> Finding:
        name = f"{_UNTOUCHED}{self.numbers[rows[0]]}-{rows[0]}"
        return Finding(name, (self.span(rows),), self.sharpest(rows))

    def span(self, rows: Rows) -> Span:
        ticks = self.times_s[rows] // MARK_EVERY_S
        chosen = np.diff(ticks, prepend=-np.inf) > 0
        chosen[-1] = True
        marks = tuple(map(self._mark, rows[chosen]))
        model = self.analysis.setup_at(marks[0].time_s).model
        return Span(marks, round(float(self._scores[rows].max()), 3), model)

    def sharpest(self, rows: Rows) -> Mark:
        """A track's best picture: its sharpest frame in which the model is nearly at its surest."""
        scores = self._scores[rows]
        return self._mark(
            rows[np.argmax((self._sharpness[rows] + 1e-6) * (scores >= 0.9 * scores.max()))]
        )

    def _mark(self, row: int) -> Mark:
        return Mark(
            float(self.times_s[row]), as_box(round(edge, 1) for edge in self.boxes[row].tolist())
        )

    def fit(self, span: Span, rows: Rows) -> float:
        """How well a track follows a span's marks, where they overlap in time."""
        times_s, overlaps = self.times_s[rows], []
        for mark in span.marks:
            after = int(np.searchsorted(times_s, mark.time_s))
            nearest = min(
                max(after - 1, 0),
                min(after, len(rows) - 1),
                key=lambda i: abs(times_s[i] - mark.time_s),
            )
            if abs(times_s[nearest] - mark.time_s) <= MARK_EVERY_S / 2:
                overlaps.append(
                    box_overlaps(np.array([mark.box]), self.boxes[rows[[nearest]]]).item()
                )
        return float(np.mean(overlaps)) if overlaps else 0.0


class Findings:
    """A case's findings under one analysis: the saved ones, and one for every unclaimed track.

    A `second` reading adds its own. `all` is in order of time, with the doubtful ones last.
    `polyps` are the confirmed, in the order of their numbers. `only_saved` leaves out the rest.
    """

    def __init__(
        self,
        saved: Sequence[Finding],
        tracks: Tracks | None,
        second: Analysis | None = None,
        only_saved: bool = False,
    ) -> None:
        self.tracks, self.second, found = tracks, second, list(saved)
        self._owner = np.full(len(tracks.times_s) if tracks else 0, -1)
        self._second_owner: dict[int, str] = {}
        if tracks:
            self._claim(found, tracks)
            self._share_out_the_rest(found, tracks)
        if tracks and second and second.header.verdict:
            self._apply(second.header.verdict, found, tracks, Tracks(second))
        self._owners = [finding.id for finding in found]
        shown = found[: len(saved)] if only_saved else found
        self.all = sorted(shown, key=lambda finding: (finding.doubtful, finding.start_s))
        self._numbers = {finding.id: number for number, finding in enumerate(self.all, 1)}
        self._polyp_numbers = numbers = polyp_numbers(saved)
        self.polyps = sorted((f for f in self.all if f.id in numbers), key=lambda f: numbers[f.id])
        self._saved = found[: len(saved)]

    def _apply(
        self, verdict: Verdict, found: list[Finding], tracks: Tracks, second: Tracks
    ) -> None:
        for index in np.unique(self._owner[np.isin(tracks.numbers, verdict.doubtful)]):
            if found[index].decision == "unreviewed":
                found[index] = replace(found[index], doubtful=True)
        saved = [(s, each) for each in found if not is_untouched(each) for s in each.spans]
        for places in verdict.added:
            rows = np.array(places)[np.argsort(second.times_s[list(places)])]
            claims = [
                (span, finding)
                for span, finding in saved
                if not span.is_drawn and second.fit(span, rows) > _SAME_POLYP_OVERLAP
            ]
            if not claims:
                name = f"{_UNTOUCHED}second-{rows[0]}"
                found.append(replace(second.finding(rows), id=name, from_second_reading=True))
                claims = [(found[-1].spans[0], found[-1])]
            for row, time_s in zip(rows.tolist(), second.times_s[rows], strict=True):
                gaps_s = [max(span.start_s - time_s, time_s - span.end_s) for span, _ in claims]
                self._second_owner[row] = claims[int(np.argmin(gaps_s))][1].id

    def _claim(self, saved: list[Finding], tracks: Tracks) -> None:
        best_fit = np.full(len(self._owner), _SAME_POLYP_OVERLAP)
        starts_s, ends_s = tracks.ranges_s.T
        for index, finding in enumerate(saved):
            for span in (span for span in finding.spans if not span.is_drawn):
                start_s, end_s = span.start_s - SAME_TIME_S, span.end_s + SAME_TIME_S
                for track in np.flatnonzero((starts_s <= end_s) & (ends_s >= start_s)):
                    rows = tracks.rows[track]
                    rows = rows[(tracks.times_s[rows] >= start_s) & (tracks.times_s[rows] <= end_s)]
                    fit = tracks.fit(span, rows) if len(rows) else 0.0
                    won = rows[best_fit[rows] < fit]
                    self._owner[won], best_fit[won] = index, fit

    def _share_out_the_rest(self, found: list[Finding], tracks: Tracks) -> None:
        for rows, whole in zip(tracks.rows, tracks.findings.values(), strict=True):
            free = self._owner[rows] < 0
            if free.all():
                self._owner[rows] = len(found)
                found.append(whole)
                continue
            # A track can outlast the finding that was saved from it, or from another model's.
            for run in np.split(np.arange(len(rows)), np.flatnonzero(np.diff(free)) + 1):
                if free[run[0]]:
                    neighbour = self._owner[rows[run[0] - 1 if run[0] else run[-1] + 1]]
                    span, finding = tracks.span(rows[run]), found[neighbour]
                    if (
                        finding.decision == "rejected"
                        and span.end_s - span.start_s > _REJECTION_SLACK_S
                    ):
                        neighbour = len(found)
                        found.append(tracks.finding(rows[run]))
                    else:
                        found[neighbour] = replace(finding, spans=(*finding.spans, span))
                    self._owner[rows[run]] = neighbour

    def number(self, finding: Finding) -> int:
        """Its place in `all`, from 1. Unlike a polyp's number, it shifts as findings come."""
        return self._numbers[finding.id]

    def polyp_number(self, finding: Finding) -> int | None:
        """What a report and a pot call it. Only a confirmed finding has one."""
        return self._polyp_numbers.get(finding.id)

    def title(self, finding: Finding) -> str:
        number = self.polyp_number(finding)
        return f"Polyp {number}" if number else f"Detection at {clock(finding.start_s)}"

    def by_id(self, name: str | None) -> Finding | None:
        return self.all[self._numbers[name] - 1] if name in self._numbers else None

    def successor(self, finding: Finding) -> Finding | None:
        """What a finding has become. Its id changes when it is first saved, or that is undone."""
        firsts = {span.marks[0] for span in finding.spans}
        twins = (each for each in self.all if any(span.marks[0] in firsts for span in each.spans))
        return self.by_id(finding.id) or next(twins, None)

    def changed_since(self, earlier: "Findings") -> Finding | None:
        """The first finding that the clinician's edits have made different, if it still exists."""
        was, now = ({each.id: each for each in side._saved} for side in (earlier, self))
        differing = (each for name, each in (was | now).items() if was.get(name) != now.get(name))
        return next(filter(None, map(self.successor, differing)), None)

    def undecided_after(self, finding: Finding) -> Finding | None:
        """The next that waits for a decision, going round to the first after the last."""
        place = self.number(finding)
        following = (*self.all[place:], *self.all[: place - 1])
        return next((each for each in following if each.decision == "unreviewed"), None)

    def neighbour(self, selected: Sequence[Finding], step: int, now_s: float) -> Finding | None:
        """The next or previous one, going round: in the list or, with none selected, in time."""
        if not self.all:
            return None
        if selected:
            return self.all[
                (self.number(selected[-1 if step > 0 else 0]) - 1 + step) % len(self.all)
            ]
        if step > 0:
            return next((each for each in self.all if each.end_s >= now_s), self.all[0])
        earlier = (each for each in self.all if each.start_s <= now_s)
        return max(earlier, key=lambda each: each.start_s, default=self.all[-1])

    def before(self, finding: Finding) -> Finding | None:
        """The one before it in time, wherever the list has it."""
        in_time = sorted(self.all, key=lambda each: each.start_s)
        place = in_time.index(finding)
        return in_time[place - 1] if place else None

    def rows_of(self, finding: Finding) -> Rows:
        return np.flatnonzero(self._owner == self._owners.index(finding.id))

    def marks_on(self, frame: Frame, maps: bool = True) -> FrameResult:
        """The frame's result, with the clinician's corrections. A `track` is a `number`."""
        analysis, time_s = self.tracks.analysis if self.tracks else None, frame.time_s
        index = analysis.index_at(time_s) if analysis else None
        result, owned = FrameResult(*frame.size, held_back="off"), []
        if analysis and index is not None:
            result = analysis.result(index, maps)
            owners = (self._owners[self._owner[row]] for row in analysis.rows_of(index))
            owned = list(zip(result.detections, owners, strict=True))
        detections = [
            self._labelled(detection, finding)
            for detection, owner in (*owned, *self._second_marks(time_s, maps))
            if (finding := self.by_id(owner))
            and finding.is_boxed(time_s)
            and not finding.drawn_at(time_s)
        ]
        for finding in self._saved:
            if mark := finding.drawn_at(time_s):
                edge = outline_map(mark.outline, mark.box) if maps and mark.outline else None
                own = Detection(mark.box, finding.score or 1.0, pam=edge, kind="drawn")
            elif abs(finding.picture.time_s - time_s) <= SAME_TIME_S and all(
                each.track != self.number(finding) for each in detections
            ):  # An earlier model's finding keeps its picture, even if this one misses it.
                own = Detection(finding.picture.box, finding.score or 1.0)
            else:
                continue
            detections.append(self._labelled(own, finding))
        return replace(result, detections=tuple(detections))

    def _second_marks(self, time_s: float, maps: bool) -> Iterator[tuple[Detection, str]]:
        index = self.second.index_at(time_s) if self.second else None
        if self.second is None or index is None:
            return
        rows = self.second.rows_of(index)
        if any(row in self._second_owner for row in rows):
            for row, each in zip(rows, self.second.result(index, maps).detections, strict=True):
                if row in self._second_owner:
                    yield each, self._second_owner[row]

    def _labelled(self, detection: Detection, finding: Finding) -> Detection:
        detection = replace(detection, track=self.number(finding))
        if finding.decision == "rejected":
            return replace(detection, label="Rejected", kind="rejected")
        if finding.decision == "confirmed":
            return replace(detection, label=self.title(finding))
        return replace(detection, label="Drawn") if detection.kind == "drawn" else detection


def without_rejected(result: FrameResult) -> FrameResult:
    """A frame's result as it is exported: rejected findings and their heat are taken out."""
    kept = tuple(each for each in result.detections if each.kind != "rejected")
    if len(kept) == len(result.detections):
        return result
    oam = None
    if result.oam is not None and (outlined := [each.pam for each in kept if each.pam]):
        grid, (left, top, right, bottom) = result.oam.values.shape[::-1], result.oam.bounds
        near = np.zeros_like(result.oam.values)
        for pam in outlined:
            corners = (
                (np.reshape(pam.bounds, (2, 2)) - (left, top)) / (right - left, bottom - top) * grid
            )
            cv2.rectangle(near, *corners.astype(int).tolist(), 1.0, cv2.FILLED)  # type: ignore[call-overload]
        oam = Heatmap(result.oam.values * near, result.oam.bounds)
    return replace(result, detections=kept, oam=oam)
