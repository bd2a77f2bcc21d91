import os
import subprocess
import sys
from pathlib import Path

import pytest

REAL = "def test_real(data): pass"


@pytest.mark.parametrize(
    ("source", "arguments", "folder", "passes"),
    [
        (REAL, [], ".", True),
        (REAL, [], "", False),
        (REAL, ["-k", "other"], ".", False),
        (f"@pytest.mark.skip\n{REAL}", [], ".", False),
        ("def test_real(data): pytest.importorskip('absent')", [], ".", False),
        (f"pytest.importorskip('absent')\n{REAL}", [], ".", False),
        ("", [], ".", False),
    ],
)
def test_a_real_data_test_that_does_not_run_fails(tmp_path, source, arguments, folder, passes):
    (tmp_path / "test_a.py").write_text(f"import pytest\n{source}")
    (tmp_path / "test_b.py").write_text("def test_other(): pass")
    environment = os.environ | {
        "POLYPLENS_DATA": folder,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(Path(__file__).parent / "support"),
    }
    command = [sys.executable, "-m", "pytest", "-p", "real_data", "--require-real-data", *arguments]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode == 0) == passes
    assert passes or "real-data test" in done.stdout + done.stderr
