"""Gathers the licences of all that went into a standalone build."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|copyright|third.?party", re.IGNORECASE)
_NOT_TEXT = (".py", ".pyc", ".pyi", ".so", ".dll", ".h")
_COMMON = Path("/usr/share/common-licenses")  # Debian's copyright files refer to these.


def write_licences(sources: Iterable[Path], folder: Path) -> None:
    """`sources` are the files that the build took."""
    taken = {path.resolve() for path in sources}
    parts = [_python(), *_python_packages(taken), *_system_packages(taken)]
    for name, _, files in parts:
        (folder / name).mkdir(parents=True, exist_ok=True)
        for number, path in enumerate(files, 1):
            shutil.copyfile(path, folder / name / f"{number}-{path.name}")
    if _COMMON.is_dir():
        shutil.copytree(_COMMON, folder / "common-licenses")
    lines = sorted(f"{name}: {terms}\n" for name, terms, _ in parts)
    (folder / "INDEX.txt").write_text("".join(lines), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("NOTICE.txt"), folder)


_Part = tuple[str, str, list[Path]]  # Its name, its terms in a word, and their full text.


def _python() -> _Part:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [path for place in places for path in place.glob("LICENSE*")]
    return f"python-{sysconfig.get_python_version()}", "PSF-2.0", files


def _python_packages(taken: set[Path]) -> Iterator[_Part]:
    for package in metadata.distributions():
        files = [Path(str(file.locate())).resolve() for file in package.files or ()]
        if package.name != "polyplens" and not taken.isdisjoint(files):
            texts = [
                path
                for path in files
                if _LICENCE_NAME.search(path.name) and path.suffix not in _NOT_TEXT
            ]
            # Some packages have their licence in their metadata and nowhere else.
            texts = texts or [path for path in files if path.name == "METADATA"]
            stated = package.metadata.get_all("License-Expression")
            stated = stated or package.metadata.get_all("License") or [""]
            terms = stated[0].partition("\n")[0] or "see its folder"
            yield f"{package.name}-{package.version}", terms, texts


def _system_packages(taken: set[Path]) -> Iterator[_Part]:
    """The shared libraries that came from Debian or Ubuntu."""
    names = [f"*/{path.name}" for path in taken if path.is_relative_to("/usr/lib")]
    if not names or not shutil.which("dpkg-query"):
        return
    found = subprocess.run(
        ["dpkg-query", "-S", *names], capture_output=True, text=True, check=False
    )
    for name in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        if (path := Path("/usr/share/doc", name, "copyright")).is_file():
            yield name, "see its folder", [path]
