"""Looking sentences up, and choosing the language."""

import gettext
import locale
import os
import re
import sys
import unicodedata
from functools import cache, lru_cache

from solitario.languages import COMPILED, LANGUAGES


@cache
def _translations(language: str) -> gettext.GNUTranslations:
    with (COMPILED / language / "LC_MESSAGES" / "solitario.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


@lru_cache(maxsize=4096)
def template(language: str, key: str, contexts: tuple[str, ...], count: int | None) -> str:
    """The wording under the first context that has one of its own, or else the plain one.

    English is used only if the language has neither. Raises KeyError if English has neither.
    """
    catalogue = _translations(language)
    for context in contexts:
        if count is None:
            found = catalogue.pgettext(context, key)
        else:
            found = catalogue.npgettext(context, key, key, count)
        if found != key:
            return found
    found = catalogue.gettext(key) if count is None else catalogue.ngettext(key, key, count)
    if found != key:
        return found
    if language == "en":
        raise KeyError(key)
    return template("en", key, contexts, count)


@cache
def is_worded(key: str) -> bool:
    return _translations("en").gettext(key) != key


def language_for(setting: str) -> str:
    return setting if setting in LANGUAGES else _system_language()


def _system_language() -> str:
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next(filter(None, map(os.environ.get, names)), "")
    if not chosen and sys.platform == "win32":
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    # As in gettext, the C locale switches the LANGUAGE list off.
    preferred = [] if chosen in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    codes = (re.split("[-_.]", name)[0] for name in [*preferred, chosen])
    return next((code for code in codes if code in LANGUAGES), "en")


def harmless(text: object, limit: int = 200) -> str:
    """Text from a file or the player, with nothing that a terminal or a voice would obey."""
    whole = str(text)
    cut = whole if len(whole) <= limit else whole[:limit] + "..."
    unsafe = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(char) in unsafe else char for char in cut)
