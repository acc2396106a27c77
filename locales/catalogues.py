"""Compiles each language's .po files into the .mo files that the game loads.

An entry that is unfinished, or that the game could not fill in, is left out. English is then used.
"""

import gettext
import io
import re
import shutil
import sys
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCES = Path(__file__).parent
COMPILED = SOURCES.parent / "solitario" / "compiled"

Entries = dict[tuple[str, str | None], Message]  # by key and context


def languages(sources: Path = SOURCES) -> list[str]:
    folders = {path.parent.name for path in sources.glob("*/*.po")}
    return sorted(folders | {path.stem for path in sources.glob("*.po")})


def read(language: str, sources: Path = SOURCES) -> Catalog:
    """All of a language's entries with keys for ids, from its folder or from its one file."""
    paths = sorted(sources.glob(f"{language}/*.po"))
    single = sources / f"{language}.po"
    if paths and single.exists():
        raise ValueError(f"{language} has both a folder and {single.name}: keep one")
    parts = [read_file(path) for path in paths or [single]]
    merged = _empty_like(parts[0])
    for message in (message for part in parts for message in part if message.id):
        if not paths:  # made from the template, where the id is the English text
            key, _, context = (message.context or "").partition("|")
            message.id, message.context = (
                (key, key) if message.pluralizable else key,
                context or None,
            )
        merged[message.id] = message
    return merged


def read_file(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def entries(catalogue: Catalog) -> Entries:
    return {(key_of(message), message.context): message for message in catalogue if message.id}


def key_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def placeholders(text: str) -> set[str]:
    """Each as it is written. Raises ValueError for an unpaired brace."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def fault(message: Message, english: Entries) -> str | None:
    """Why the game could not use this finished entry."""
    key = key_of(message)
    model = english.get((key, message.context)) or english.get((key, None))
    if model is None:
        return "English has no such entry"
    if message.pluralizable != model.pluralizable:
        return "it must have plural forms only if English does"
    optional = {"{n}"} if model.pluralizable else set()  # a form may spell its number out
    wanted = placeholders("".join(forms(model))) - optional
    try:
        found = set().union(*map(placeholders, forms(message))) - optional
    except ValueError:
        return "a brace is unpaired"
    return None if found == wanted else f"its placeholders must be: {' '.join(sorted(wanted))}"


def is_finished(message: Message) -> bool:
    return not message.fuzzy and all(form.strip() for form in forms(message))


def compile_all(sources: Path = SOURCES, target: Path = COMPILED) -> None:
    """Names on standard error each entry that it leaves out for a fault."""
    offered = languages(sources)
    source = read("en", sources)
    for language in offered:
        if not re.fullmatch("[a-z]{2,3}", language):
            raise ValueError(f"{language}: name a language by its bare code, such as pt")
        if not source.get(f"value.language.{language}"):
            source.add(f"value.language.{language}", _own_name(language))
    english = entries(source)
    for language in offered:
        written = source if language == "en" else read(language, sources)
        usable = _empty_like(written)
        for message in filter(is_finished, entries(written).values()):
            if problem := fault(message, english):
                print(f"{language}: {key_of(message)} is left out: {problem}", file=sys.stderr)
            else:
                usable[message.id] = message
        folder = target / language / "LC_MESSAGES"
        _write(folder / "solitario.mo", usable)
        _write(folder / "argparse.mo", _for_argparse(english | entries(usable)))
    for folder in target.glob("*/LC_MESSAGES"):
        if folder.parent.name not in offered:
            shutil.rmtree(folder.parent)


def _own_name(language: str) -> str:
    try:
        return Locale.parse(language).display_name or language
    except UnknownLocaleError:
        return language


def _for_argparse(wording: Entries) -> Catalog:
    """argparse's messages in our words, so that no translator meets its % formats."""

    def said(name: str) -> str:
        return forms(wording[f"usage.{name}", None])[0]

    def as_format(name: str, text: str = "") -> str:
        return said(name).replace("%", "%%").replace("{text}", text)

    # "%.0s" takes a value and shows none of it. The game fills {flag} in.
    messages = {
        "usage: ": said("title") + ": ",
        "expected one argument": said("needs_value"),
        "ignored explicit argument %r": as_format("takes_no_value") + "%.0s",
        "the following arguments are required: %s": as_format("needs_number") + "%.0s",
        "unrecognized arguments: %s": as_format("unknown", "%s"),
        "invalid choice: %(value)r (choose from %(choices)s)": as_format("unknown", "%(value)s"),
    }
    catalogue = Catalog()
    for original, ours in messages.items():
        catalogue.add(original, ours)
    return catalogue


def _empty_like(catalogue: Catalog) -> Catalog:
    """With its plural rule, which is all that the game takes from a header."""
    empty = Catalog()
    empty.mime_headers = [("Language", "en"), ("Plural-Forms", catalogue.plural_forms)]
    return empty


def _write(path: Path, catalogue: Catalog) -> None:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    # A plural rule that cannot be read then stops the build, and not the game.
    gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    path.parent.mkdir(parents=True, exist_ok=True)
    # Written aside, so that a game starting meanwhile never reads half a file.
    partial = path.with_suffix(".partial")
    partial.write_bytes(compiled.getvalue())
    partial.replace(path)


if __name__ == "__main__":
    compile_all()
