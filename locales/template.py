"""Makes solitario.pot, from which Poedit starts or updates a language.

    python -m locales.template

gettext's tools show the id as the text to translate, and check placeholders against it. So here
the id is the English text, and the key moves to the context.
"""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from locales.catalogues import SOURCES, entries, forms, placeholders, read

_CONTEXTS = {
    "brief": "Optional. For brief verbosity: as few words as will do.",
    "braille": "Optional. For a braille display: as few characters as will do.",
    "typed": "For a player who types commands instead of pressing keys.",
    "the": 'Optional. With its article, as in "the ace" or "l\'asso".',
    "from": 'Optional. As the first card of card.range, as in "dall\'asso".',
    "to": 'Optional. As the last card of card.range, as in "all\'asso".',
    "on": 'As what a card goes on, as in "on ace" or "sull\'asso".',
    "several": 'Optional. For more than one card, as in "aces of hearts and spades".',
    "alone": "Optional. Where no suit follows, so that it is not said as a bare number.",
    "a": 'With its indefinite article, as in "an ace".',
    "freecell": "For FreeCell alone.",
    "spider": "For Spider alone.",
}
_PLACEHOLDERS = {
    "{key[": '{key[...]} becomes the key or typed word for a command, such as "U" or "undo".',
    "{press[": '{press[...]} becomes an instruction, such as "press U" or "type undo".',
}
_FOR_MANY = re.compile(r"(\S*\*\S*): (.*)")  # a comment such as "refusal.*: at most 12 words"


def template(sources: Path = SOURCES) -> Catalog:
    english = entries(read("en", sources))
    comments = [comment for message in english.values() for comment in message.user_comments]
    shared = [match.groups() for match in map(_FOR_MANY.fullmatch, comments) if match]
    result = Catalog(project="solitario", header_comment="# See docs/translating.md.")
    for (key, context), message in english.items():
        texts = forms(message)
        notes = [note for pattern, note in shared if fnmatchcase(key, pattern)]
        notes += _own_comments(english.get((key, None), message))
        if context:
            notes += [*_own_comments(message), _CONTEXTS.get(context, context)]
        notes += [note for start, note in _PLACEHOLDERS.items() if start in "".join(texts)]
        result.add(
            tuple(texts) if message.pluralizable else texts[0],
            context=f"{key}|{context}" if context else key,
            auto_comments=notes,
            flags=["python-brace-format"] if placeholders("".join(texts)) else [],
        )
    return result


def _own_comments(message: Message) -> list[str]:
    return [comment for comment in message.user_comments if not _FOR_MANY.fullmatch(comment)]


def write_template(path: Path, sources: Path = SOURCES) -> None:
    with path.open("wb") as file:
        write_po(file, template(sources), width=100)


if __name__ == "__main__":
    write_template(SOURCES / "solitario.pot")
