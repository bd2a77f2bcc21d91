"""What the window remembers between runs. It holds nothing about a patient."""

from dataclasses import dataclass, field
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import read_json, write_json
from polyplens.base.folders import procedures_folder, settings_file
from polyplens.base.results import PixelBox
from polyplens.overlay.renderer import OverlayStyle
from polyplens.tracking.sensitivity import Sensitivity

VERSION = 1


@dataclass
class Settings:
    """The user's choices: `settings.json`, field for field.

    `modes` are by device name. `fields` are by device name and size, as "Card 1920x1080".
    """

    version: int = VERSION
    layers: OverlayStyle = field(default_factory=OverlayStyle)
    sensitivity: Sensitivity = "standard"
    muted: bool = False
    edge_cue: bool = True
    side_heatmap: bool = False
    monitor: str = ""
    procedures_folder: str = ""
    unit_heading: str = ""
    keys: dict[str, str] = field(default_factory=dict)
    modes: dict[str, str] = field(default_factory=dict)
    fields: dict[str, PixelBox] = field(default_factory=dict)

    @property
    def procedures_path(self) -> Path:
        """Where new procedures' recordings and photographs go."""
        return Path(self.procedures_folder or procedures_folder())

    def save(self) -> None:
        write_json(settings_file(), self)


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and why the defaults are used instead. A bad file is set aside, not lost."""
    path = settings_file()
    try:
        return (read_json(path, Settings, VERSION) if path.exists() else Settings()), None
    except InputError as error:
        try:
            kept = path.replace(path.with_name(f"settings-{path.stat().st_mtime_ns}.json"))
        except OSError:
            return Settings(), f"{error}. The default settings are in use."
        return (
            Settings(),
            f"{error}. It is kept as {kept.name}, and the default settings are in use.",
        )
