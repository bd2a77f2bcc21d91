import pytest

from polyplens.base.errors import InputError
from polyplens.base.files import read_json
from polyplens.settings import Settings


@pytest.mark.parametrize(("version", "cause"), [("2", "newer polyplens"), ('"1"', r"\$\.version")])
def test_only_a_later_version_is_blamed_on_a_newer_program(tmp_path, version, cause):
    (path := tmp_path / "settings.json").write_text(f'{{"version": {version}}}')
    with pytest.raises(InputError, match=cause):
        read_json(path, Settings, 1)
