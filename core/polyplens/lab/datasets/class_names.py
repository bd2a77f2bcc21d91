"""Finds the names of YOLO's class numbers, and says which classes are polyps."""

import os
import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.lab.datasets.box_text import is_box_text
from polyplens.lab.datasets.labels import UNNAMED

_LIST_SUFFIXES = (".names", ".labels")
_LIST_NAME = re.compile(
    r"_?((predefined|obj)[ _.-]?)?(class(es)?|labels?|names)([ _.-]?(names|list))?(\.txt)+"
)
_KINDS = "adenomatous|hyperplastic|sessile|serrated|pedunculated|(non )?neoplastic"
_POLYP = re.compile(rf"(({_KINDS}|colon|colorectal) )*(polyps?|adenomas?|{_KINDS})")


def is_polyp_name(name: str) -> bool:
    """Whether a class is called polyp, or is a kind of polyp."""
    return bool(_POLYP.fullmatch(" ".join(re.split(r"[\s_-]+", name.strip().casefold()))))


def polyps_among(names: Collection[str], chosen: Collection[str], place: Path) -> set[str]:
    """The classes of the data set at `place` that are polyps. The user has `chosen` some."""
    polyps = {name for name in names if is_polyp_name(name) or name in chosen}
    unnamed = sorted(name for name in names if re.fullmatch(rf"{UNNAMED}\d+", name))
    polyps |= {name for name in unnamed if name.removeprefix(UNNAMED) in chosen}
    if unnamed == [f"{UNNAMED}0"]:
        polyps.add(unnamed[0])
    elif unnamed and not polyps.intersection(unnamed):
        raise InputError(
            f"{place}: no file names its classes ({', '.join(unnamed)}), so the polyp is unknown; "
            "put their names in classes.txt, one to a line, or give --polyp-class NUMBER"
        )
    if names and not polyps and "polyp" not in chosen:
        raise InputError(
            f"{place}: none of the classes ({', '.join(sorted(names))}) is called polyp; "
            "say which are polyps with --polyp-class NAME, or --polyp-class polyp if none is"
        )
    if not chosen and (doubtful := sorted(filter(_resembles_polyp, set(names) - polyps))):
        raise InputError(
            f"{place}: the class '{doubtful[0]}' may be a polyp; if it is, give "
            f"--polyp-class '{doubtful[0]}', and if not, --polyp-class polyp"
        )
    return polyps


def _resembles_polyp(name: str) -> bool:
    """Whether a name is near to `polyp`, as `polyp_2` and `polpy` are, and does not deny it."""
    is_near = "polyp" in name or SequenceMatcher(None, name, "polyp").ratio() >= 0.7
    return is_near and not re.search(r"(?<![a-z])(non?|not|without)[ _-]?polyp|free", name)


def is_name_list(path: Path) -> bool:
    if path.suffix.lower() in _LIST_SUFFIXES:
        return True
    return bool(_LIST_NAME.fullmatch(path.name.lower())) and not is_box_text(path)


def read_name_list(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).splitlines() if line.strip()]


def class_names_among(files: Sequence[Path]) -> list[str] | None:
    """The names that one folder's lists and YAML files give, if any does. They must agree."""
    found: dict[tuple[str, ...], tuple[Path, list[str]]] = {}
    for path in files:
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        if os.path.isfile(path) and (is_yaml or is_name_list(path)):
            names = _read_yaml_names(path) if is_yaml else read_name_list(path)
            if names:
                found.setdefault(tuple(name.casefold() for name in names), (path, names))
    # Darknet's folder holds the names of COCO and VOC too.
    found = {key: each for key, each in found.items() if any(map(is_polyp_name, key))} or found
    if len(found) > 1:
        (first, _), (second, _), *_ = found.values()
        raise InputError(f"{first}: it and {second.name} name the classes differently; remove one")
    return next((names for _, names in found.values()), None)


def _read_yaml_names(path: Path) -> list[str] | None:
    import yaml  # Of the `train` extra, which `import-darknet` does without.

    try:
        text = read_text(path)
        # Every value stays text. Other programs' YAML need not be valid.
        content = yaml.load(text, yaml.BaseLoader) if "names" in text else None
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        line = mark.line + 1 if mark else 1
        raise InputError(f"{path}:{line}: not valid YAML: {problem}") from error
    names = content.get("names") if isinstance(content, dict) else None
    if isinstance(names, dict):
        numbered = {int(key): name for key, name in names.items() if re.fullmatch(r"\d{1,4}", key)}
        count = max(numbered, default=-1) + 1
        names = [numbered.get(index, f"{UNNAMED}{index}") for index in range(count)]
    return [str(name).strip() for name in names] if isinstance(names, list) else None
