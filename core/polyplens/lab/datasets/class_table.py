"""A CSV of whole-frame labels: a column of class names, or a column of 0 and 1 for each class."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from polyplens.base.files import read_text
from polyplens.video.pictures import is_picture

_SUFFIXES = (".csv", ".tsv", ".txt")
_LABEL_HEADINGS = ("label", "labels", "class", "classes", "finding", "findings", "finding labels")
_TICK_WORDS = {"true": True, "yes": True, "false": False, "no": False}

_Row = tuple[int, list[str]]  # Its line number, and its cells.


def is_class_table(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.is_dir()


def read_class_table(path: Path, faults: list[str]) -> list[tuple[Path, list[str]]]:
    """Each row's picture, which is found from the table's folder, and its classes."""
    try:
        rows = _rows(read_text(path))
        has_header = not any(is_picture(Path(cell)) for cell in rows[0][1])
        header = [cell.casefold() for cell in rows.pop(0)[1]] if has_header else []
        first = rows[0][1]
        picture_column = next(i for i, cell in enumerate(first) if is_picture(Path(cell)))
    except (csv.Error, IndexError, StopIteration):
        faults.append(
            f"{path}: each row needs a picture's file name and, beside it, its labels; "
            "above them there may be one row of headings, but no title or notes"
        )
        return []
    width = len(header or first)
    rows = [(line, cells + [""] * width) for line, cells in rows]
    if malformed := list(_malformed(path, header, rows, width, picture_column)):
        faults += malformed
        return []
    others = [i for i in range(width) if i != picture_column and (not header or header[i])]
    named = [i for i in others if header and header[i] in _LABEL_HEADINGS]
    if len(named or others) == 1:
        repeated = len({cells[picture_column] for _, cells in rows}) < len(rows)
        column = (named or others)[0]
        labels = _listed(path, rows, column, repeated, faults)
        if _is_ticked([name for names in labels for name in names]):
            heading = header[column] if header and not named else None
            labels = _yes_or_no(path, rows, column, heading, faults)
    elif header and not named:
        labels = _ticked(path, rows, {i: header[i] for i in others}, faults)
    else:
        faults.append(f"{path}: it is unclear which column has the labels; head just one `label`")
        return []
    # A table made on Windows has the other kind of slash.
    pictures = [path.parent / cells[picture_column].replace("\\", "/") for _, cells in rows]
    return list(zip(pictures, labels, strict=True))


def _rows(text: str) -> list[_Row]:
    delimiter = csv.Sniffer().sniff(text.lstrip().splitlines()[0], ",;\t").delimiter
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    return [(line, cells) for line, cells in rows if any(cells) and cells[0] != "sep="]


def _malformed(
    path: Path, header: list[str], rows: list[_Row], width: int, picture_column: int
) -> Iterator[str]:
    for name in filter(None, header):
        if header.count(name) > 1:
            yield f"{path}: two columns are headed {name}"
    for line, cells in rows:
        if any(cells[width:]):
            yield f"{path}:{line}: too many cells; separate several labels with |"
        elif not cells[picture_column]:
            yield f"{path}:{line}: it names no picture"


def _listed(
    path: Path, rows: list[_Row], column: int, repeated: bool, faults: list[str]
) -> list[list[str]]:
    labels = [
        [name for name in re.split("[|;,]", cells[column]) if name.strip()] for _, cells in rows
    ]
    # With one label for each picture, an empty cell is a slip, not a picture of nothing.
    if max(map(len, labels)) < 2 and not repeated:
        unlabelled = [line for (line, _), names in zip(rows, labels, strict=True) if not names]
        faults += [f"{path}:{line}: it has no label" for line in unlabelled]
    return labels


def _tick(cell: str) -> bool | None:
    """What a cell of a 0 and 1 column says, or None if it is neither."""
    try:
        return {0.0: False, 1.0: True}.get(float(cell))
    except ValueError:
        return _TICK_WORDS.get(cell.strip().lower())


def _is_ticked(labels: list[str]) -> bool:
    """Whether a column is of 0 and 1, but for slips. With other whole numbers it is of grades."""
    others = [label.strip() for label in labels if _tick(label) is None]
    return 2 * len(others) < len(labels) and not any(map(str.isdecimal, others))


def _yes_or_no(
    path: Path, rows: list[_Row], column: int, heading: str | None, faults: list[str]
) -> list[list[str]]:
    """The two classes that one column of 0 and 1 stands for."""
    if heading is None:
        faults.append(
            f"{path}: its labels are 0 and 1, and nothing says what 1 means; "
            "head that column with the class, such as `polyp`"
        )
        return [[] for _ in rows]
    return [names or [f"no {heading}"] for names in _ticked(path, rows, {column: heading}, faults)]


def _ticked(
    path: Path, rows: list[_Row], classes: dict[int, str], faults: list[str]
) -> list[list[str]]:
    for column, name in classes.items():
        if odd := [(n, cells[column]) for n, cells in rows if _tick(cells[column]) is None]:
            faults.append(
                f"{path}:{odd[0][0]}: '{odd[0][1]}' under {name} is neither 0 nor 1; "
                "if one column has the class names, head it `label`"
            )
    return [[name for column, name in classes.items() if _tick(cells[column])] for _, cells in rows]
