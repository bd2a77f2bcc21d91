import subprocess

import pytest

from polyplens_app.cli import main
from tests.support.cases import detector  # noqa: F401


@pytest.fixture
def pages(tmp_path, qapp):
    """Exports a report, and gives the words of each page as poppler reads them."""

    def read(source, *options):
        target = tmp_path / "report.pdf"
        assert main(["export", str(source), str(target), *options]) == 0
        text = subprocess.check_output(["pdftotext", "-layout", target, "-"], text=True)
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return read
