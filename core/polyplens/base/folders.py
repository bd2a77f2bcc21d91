"""The user's folders that polyplens writes to. `POLYPLENS_HOME` gathers all but the cache."""

import os
from pathlib import Path

import platformdirs

_NAME = "polyplens"


def cache_folder() -> Path:
    chosen = os.environ.get("POLYPLENS_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path(_NAME, appauthor=False)


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path(_NAME, appauthor=False)) / "settings.json"


def cases_folder() -> Path:
    return (_home() or platformdirs.user_data_path(_NAME, appauthor=False)) / "cases"


def library_index() -> Path:
    return cases_folder().with_name("library.sqlite")


def known_models_folder() -> Path:
    return cases_folder().with_name("models")


def exports_folder() -> Path:
    return cases_folder().with_name("exported")


def log_file() -> Path:
    return (_home() or platformdirs.user_log_path(_NAME, appauthor=False)) / "polyplens.log"


def procedures_folder() -> Path:
    # Not under Videos or Documents, which cloud drives copy off the computer by default.
    return (_home() or Path.home() / _NAME) / "procedures"


def _home() -> Path | None:
    chosen = os.environ.get("POLYPLENS_HOME")
    return Path(chosen) if chosen else None
