"""Builds a folder that runs without Python, from the environment that runs this.

pip install ".[bundle]"
python packaging/bundle/build.py dist/polyplens
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from licences import write_licences
from polyplens.base.bundled import ICON
from polyplens.base.errors import PolyplensError
from polyplens.base.files import atomic_folder

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def build(target: Path) -> None:
    with atomic_folder(target) as folder, tempfile.TemporaryDirectory(dir=folder.parent) as name:
        work = Path(name)
        _draw_icon(work / "polyplens.png")
        places = ["--workpath", work / "build", "--distpath", work / "dist"]
        recipe = [HERE / "polyplens.spec", "--", work]
        command = [sys.executable, "-m", "PyInstaller", *places, *recipe]
        subprocess.run(list(map(str, command)), check=True)
        for path in (work / "dist" / "polyplens").iterdir():
            path.rename(folder / path.name)
        sources = (work / "sources.txt").read_text(encoding="utf-8").splitlines()
        write_licences(map(Path, sources), folder / "licences")
        shutil.copytree(ROOT / "docs", folder / "manual")
        shutil.copy(work / "polyplens.png", folder)
        if sys.platform == "linux":
            shutil.copy(ICON, folder / "polyplens.svg")
            for extra in ("polyplens.desktop", "add-to-menu.sh"):
                shutil.copy(HERE / extra, folder)


def _draw_icon(path: Path) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtGui import QGuiApplication, QIcon

    application = QGuiApplication([])
    QIcon(str(ICON)).pixmap(256, 256).save(str(path))
    application.shutdown()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        build(Path(sys.argv[1]))
    except PolyplensError as error:
        sys.exit(str(error))
