"""The man page of each language, made from the program's own parser."""

from pathlib import Path

from argparse_manpage.manpage import Manpage

from solitario import __version__
from solitario.cli.arguments import parser_for
from solitario.languages import LANGUAGES
from solitario.narration.wording import Wording


def write_pages(folder: Path) -> None:
    """Laid out as under share/man."""
    for language in LANGUAGES:
        say = Wording(language)
        # The games' commands take the main flags, which need not be listed four times.
        page = Manpage(parser_for(say, games=()), format="single-commands-section")
        page.source, page.manual = f"solitario {__version__}", "solitario"
        page.description = say("usage.summary")
        path = folder / ("" if language == "en" else language) / "man1" / "solitario.1"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(page), encoding="utf-8")
