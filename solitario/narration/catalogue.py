"""Looking sentences up, and choosing the language."""

import gettext
import os
import sys
import unicodedata
from functools import cache
from pathlib import Path

from solitario.play.settings import LANGUAGES

_ITALIAN_ON_WINDOWS = 0x10


@cache
def _translations(language: str) -> gettext.GNUTranslations:
    with (Path(__file__).parent / "compiled" / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def template(language: str, key: str, contexts: tuple[str, ...], count: int | None) -> str:
    """The wording under the first context that has one of its own, or else the plain one."""
    catalogue = _translations(language)
    for context in contexts:
        if count is None:
            found = catalogue.pgettext(context, key)
        else:
            found = catalogue.npgettext(context, key, key, count)
        if found != key:
            return found
    found = catalogue.gettext(key) if count is None else catalogue.ngettext(key, key, count)
    if found == key:
        raise KeyError(key)
    return found


def language_for(setting: str) -> str:
    return setting if setting in LANGUAGES else _system_language()


@cache
def _system_language() -> str:
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    if not locale and sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        locale = "it" if primary == _ITALIAN_ON_WINDOWS else "en"
    # As in gettext, the C locale switches the LANGUAGE list off.
    preferred = [] if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    codes = (
        name.replace("-", "_").partition(".")[0].partition("_")[0] for name in [*preferred, locale]
    )
    return next((code for code in codes if code in LANGUAGES), "en")


def harmless(text: object, limit: int = 200) -> str:
    """Text from a file or the player, with nothing that a terminal or a voice would obey."""
    whole = str(text)
    cut = whole if len(whole) <= limit else whole[:limit] + "..."
    unsafe = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(char) in unsafe else char for char in cut)
