"""Sets up a clone that has only Python, then runs something in it.

python packaging/bootstrap.py demo    open the window on the demo clip
python packaging/bootstrap.py test    run the tests; further arguments go to pytest
python packaging/bootstrap.py lint    run ruff, mypy and import-linter
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = Path("packaging", "constraints.txt")

QT_PACKAGES = (
    "fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libx11-xcb1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 "
    "libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0"
)
TEST_PACKAGES = "darknet ffmpeg gcc libc6-dev poppler-utils strace xdotool xvfb"


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def install_system_packages(names: list[str]) -> None:
    if sys.platform != "linux":
        return
    if not shutil.which("apt-get"):
        print(f"If something is missing, install your system's match for: {' '.join(names)}")
        return
    query = ["dpkg-query", "-W", "-f=${db:Status-Status} ${Package} ${Provides}\n"]
    listing = subprocess.run(query, capture_output=True, text=True, check=True).stdout
    lines = [line.replace(",", " ").split() for line in listing.splitlines()]
    present = {word for words in lines if words[0] == "installed" for word in words[1:]}
    if missing := [name for name in names if name not in present]:
        print(f"Installing system packages: {' '.join(missing)}", flush=True)
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "-y", "--no-install-recommends", *missing)


def install_python_packages(for_development: bool) -> None:
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
    wanted = hashlib.sha256(inputs + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / "installed.txt"
    done = stamp.read_text().split() if stamp.exists() else []
    if wanted in done and ("dev" in done or not for_development):
        return
    if not shutil.which("pip", path=PROGRAMS):
        if not importlib.util.find_spec("ensurepip"):  # Debian ships it separately.
            install_system_packages([f"python3.{sys.version_info.minor}-venv"])
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    print("Installing Python packages into .venv, which takes a few minutes", flush=True)
    project = ".[dev]" if for_development else "."
    run(PROGRAMS / "python", "-m", "pip", "install", "-q", "-c", CONSTRAINTS, "-e", project)
    stamp.write_text(f"{wanted} dev" if for_development else wanted)


def main() -> None:
    task, *arguments = sys.argv[1:] or [""]
    if task not in ("demo", "test", "lint"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("polyplens needs Python 3.11 or later")
    install_system_packages(f"{QT_PACKAGES} {TEST_PACKAGES if task == 'test' else ''}".split())
    install_python_packages(for_development=task != "demo")
    if task == "demo":
        print("Preparing the detector", flush=True)
        run(PROGRAMS / "python", "-c", "import polyplens; polyplens.open_engine()")
        run(PROGRAMS / "polyplens", "demo", *arguments)
    elif task == "test":
        os.environ.setdefault("OMP_NUM_THREADS", "1")  # The two workers already fill two cores.
        run(PROGRAMS / "pytest", "-n", "2", "--dist", "worksteal", *arguments)
    else:
        run(PROGRAMS / "ruff", "check")
        run(PROGRAMS / "ruff", "format", "--check")
        run(PROGRAMS / "mypy")
        run(PROGRAMS / "lint-imports")


if __name__ == "__main__":
    main()
