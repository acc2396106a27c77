"""Where the player's files are."""

import os
from pathlib import Path


def games_path() -> Path:
    return _folder(settings=False) / "games.sqlite3"


def settings_path() -> Path:
    return _folder(settings=True) / "settings.toml"


def _folder(settings: bool) -> Path:
    if home := os.environ.get("SOLITARIO_HOME"):
        return Path(home).expanduser()
    import platformdirs

    find = platformdirs.user_config_path if settings else platformdirs.user_data_path
    return find("solitario", appauthor=False)
