"""A clip's frames in any order."""

import bisect
from collections.abc import Generator
from typing import Literal

from polyplens.base.errors import InputError
from polyplens.video.clip import Clip, Decoded
from polyplens.video.frame import SAME_TIME_S

_WORTH_A_SEEK_S = 1.0


class FrameReader:
    """Seeks and steps in a clip. It keeps recent frames, so a step back rarely decodes any."""

    def __init__(self, clip: Clip, kept_bytes: int = 210_000_000) -> None:
        self.damage: str | None = None
        self._clip, self._kept_bytes = clip, kept_bytes
        self._kept: list[Decoded] = []
        self._ahead: Generator[Decoded, None, None] | None = None

    def close(self) -> None:
        if self._ahead:
            self._ahead.close()
        self._kept, self._ahead = [], None

    def at(self, time_s: float, purpose: Literal["seek", "skim", "step"] = "seek") -> Decoded:
        """The frame on show at that time. A skim settles for a keyframe, if it must seek."""
        time_s = max(time_s, 0.0) + SAME_TIME_S
        kept = self._kept
        if not kept or not kept[0].time_s <= time_s <= kept[-1].time_s + _WORTH_A_SEEK_S:
            self.close()
            self._ahead = self._clip.decoded(time_s - SAME_TIME_S, skip_ahead=purpose == "seek")
            if not self._decode_one():
                raise InputError(self.damage or "no frame can be read there")
            if purpose == "skim" and (not kept or self._kept[0].time_s > kept[-1].time_s):
                return self._kept[0]
        while self._kept[-1].time_s < time_s - 2 * SAME_TIME_S and self._decode_one():
            pass
        return self._kept[max(self._count_until(time_s) - 1, 0)]

    def after(self, time_s: float) -> Decoded | None:
        self.at(time_s)
        if self._count_until(time_s + SAME_TIME_S) == len(self._kept) and not self._decode_one():
            return None
        return self._kept[self._count_until(time_s + SAME_TIME_S)]

    def before(self, time_s: float) -> Decoded:
        return self.at(time_s - 3 * SAME_TIME_S, "step")

    def _count_until(self, time_s: float) -> int:
        return bisect.bisect_right(self._kept, time_s, key=lambda each: each.time_s)

    def _decode_one(self) -> bool:
        try:
            decoded = next(self._ahead, None) if self._ahead else None
        except InputError as error:
            self.damage, decoded = str(error), None
        if decoded:
            self._kept.append(decoded)
            del self._kept[: -min(max(self._kept_bytes // decoded.size_bytes, 2), 600)]
        return decoded is not None
