"""Where the player's files are. Raises StoreError if SOLITARIO_HOME names no folder."""

import os
from pathlib import Path

from solitario.play.records import Mishap, StoreError


def games_path() -> Path:
    return _folder(settings=False) / "games.sqlite3"


def settings_path() -> Path:
    return _folder(settings=True) / "settings.toml"


def _folder(settings: bool) -> Path:
    if home := os.environ.get("SOLITARIO_HOME"):
        try:
            return Path(home).expanduser()
        except RuntimeError as error:
            raise StoreError(Mishap.NO_HOME, Path(home).parts[0]) from error
    import platformdirs

    find = platformdirs.user_config_path if settings else platformdirs.user_data_path
    return find("solitario", appauthor=False)
