"""The one rule that pairs a picture with its labels: their paths differ only in words of role.

`images_C1/7.jpg` and `masks_C1/7_mask.jpg` are both `c 1/7` once such words are taken out.
"""

import re
import unicodedata
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

_PICTURE_WORDS = r"(?:jpe?g |png )?(?:images?|imgs?)|frames?|originals?|pictures?"
_LABEL_WORDS = (
    r"masks?|gts?|(?:ground ?)?truths?|labels?|annotations?|anns?|annos?"
    r"|segmentation ?class|segmentations?"
)
# Pictures that data sets make from the labels, such as a preview with the boxes drawn on it.
_DERIVED_WORDS = (
    r"segmentation ?object|b ?box(?:es)?|(?:bounding )?box(?:es)?|edges?|scribbles?|polygons?"
    r"|overlays?|visuali[sz]ations?"
)
_FOLDER_ROLE = re.compile(
    rf"\b(?:(?P<derived>{_DERIVED_WORDS})|(?P<label>{_LABEL_WORDS})|{_PICTURE_WORDS})\b"
)
_AFFIX = rf"(?:(?P<derived>bbox|overlay)|{_LABEL_WORDS}|seg)"
_SUFFIX_ROLE = re.compile(rf"(?<![a-z]){_AFFIX}$")
_PREFIX_ROLE = re.compile(rf"^{_AFFIX}(?![a-z])")
_PICTURE_AFFIX = re.compile(r"^(?:image|img|frame)(?![a-z])|(?<![a-z])(?:image|img|frame)$")
_SEPARATORS = " _-."
_SPLITS = {"train": "train", "training": "train", "test": "test", "testing": "test"}
_SPLITS |= {"val": "val", "valid": "val", "validation": "val"}

Key = tuple[str, ...]


class Role(NamedTuple):
    """What is left of a name or a path without its words of role, and what those said."""

    key: Key
    label_words: int = 0
    derived_words: int = 0

    @property
    def rank(self) -> tuple[int, int]:
        """An order among files with one key, in which the picture itself comes first."""
        return self.derived_words, self.label_words

    def joined(self, inner: "Role") -> "Role":
        return Role(
            self.key + inner.key,
            self.label_words + inner.label_words,
            self.derived_words + inner.derived_words,
        )


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().strip()


def words(name: str) -> list[str]:
    """The words of a name: `JPEGImages_2` is jpeg, images and 2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", name)
    return re.findall(r"[^\W\d_]+|\d+", folded(spaced))


@lru_cache(maxsize=4096)
def folder_role(folder: PurePath) -> Role:
    """The role of a folder, from its path relative to the data set's top."""
    role = Role(())
    for part in folder.parts:
        text = " ".join(words(part))
        found = [match.lastgroup for match in _FOLDER_ROLE.finditer(text)]
        rest = "".join(_FOLDER_ROLE.sub("", text).split())
        if found and "derived" not in found:  # The innermost folder knows best what it holds.
            role = Role(role.key, role.label_words if "label" in found else 0)
        role = role.joined(Role((rest,) * bool(rest), found.count("label"), found.count("derived")))
    return role


def stem_role(stem: str) -> Role:
    rest, kinds = folded(stem).strip(_SEPARATORS), []
    while match := _SUFFIX_ROLE.search(rest) or _PREFIX_ROLE.search(rest):
        rest = (rest[: match.start()] + rest[match.end() :]).strip(_SEPARATORS)
        kinds.append(match.lastgroup)
    rest = _PICTURE_AFFIX.sub("", rest).strip(_SEPARATORS)
    return Role((rest,), kinds.count(None), kinds.count("derived"))


def splits_in(name: str) -> set[str]:
    """Which of train, val and test a name speaks of."""
    return {_SPLITS[word] for word in words(name) if word in _SPLITS}


def is_part_of_a_set(name: str) -> bool:
    """Whether a folder's name says that the data set's top lies above it."""
    return bool(splits_in(name) or _FOLDER_ROLE.search(" ".join(words(name))))
