import ast
import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

import solitario
from locales.catalogues import SOURCES, entries, fault, forms, is_finished, languages, read
from solitario.engine.board_text import Fault, Guess
from solitario.engine.cards import DECK
from solitario.engine.moves import Reason
from solitario.engine.variants import VARIANTS
from solitario.languages import LANGUAGES
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.play.commands import COMMANDS, TYPED, Action
from solitario.play.events import Denial, Note
from solitario.play.keymap import NAMED_KEYS
from solitario.play.records import Mishap
from solitario.play.settings import CHOICES
from solitario.play.tutorial.lessons import COURSES
from solitario.speech.message import Problem
from solitario.storage.settings_text import Flaw
from solitario.tui.routes import Why

COMPLETE = ("en", "it")  # any other may be unfinished
# The compiler words argparse's messages.
PATHS = [*Path(solitario.__file__).parent.rglob("*.py"), SOURCES / "catalogues.py"]
ENGLISH = entries(read("en"))
KEYS = {key for key, context in ENGLISH if context is None}


@cache
def nodes():
    return [node for path in PATHS for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_each_language_on_offer_has_a_catalogue():
    assert languages() == sorted(LANGUAGES)


@pytest.mark.parametrize("language", COMPLETE)
def test_no_entry_is_missing_empty_fuzzy_or_mismatched(language):
    catalogue = entries(read(language))
    assert catalogue.keys() == ENGLISH.keys()
    for key, message in catalogue.items():
        assert is_finished(message) and not fault(message, ENGLISH), key
        assert message.pluralizable == ENGLISH[key[0], None].pluralizable, key
        for action in re.findall(r"(?:key|press)\[(\w+)\]", " ".join(forms(message))):
            assert Action(action) in COMMANDS


def test_every_key_written_out_in_the_source_has_wording():
    calls = (n for n in nodes() if isinstance(n, ast.Call) and n.args)
    asked = {
        constant.value
        for call in calls
        if re.search(r"(^|\.)_?(say|remark)$|^self$", ast.unparse(call.func))
        for constant in (
            [call.args[0].body, call.args[0].orelse]
            if isinstance(call.args[0], ast.IfExp)
            else call.args[:1]
        )
        if isinstance(constant, ast.Constant)
    }
    assert len(asked) > 100 and asked - KEYS == set()


def test_every_member_of_every_family_has_wording():
    families = {
        "note": [*Note, *Denial],
        "refusal": set(Reason) - {Reason.NEEDS_CARD, Reason.NEEDS_PARTNER},
        "store": Mishap,
        "file": Fault,
        "assumed": Guess,
        "settings": Flaw,
        "problem": Problem,
        "why": Why,
        "setting": CHOICES,
        "help": COMMANDS,
        "typed": TYPED,
        "key": NAMED_KEYS,
        "value": [
            f"{n}.{v}"
            for n, values in CHOICES.items()
            for v in values
            if (type(v) is str or n == "draw") and (n != "language" or v in ("auto", *COMPLETE))
        ],
        "lesson": [
            x.name + end for c in COURSES.values() for x in c.lessons for end in ("", ".do")
        ],
    }
    wanted = {f"{family}.{member}" for family, members in families.items() for member in members}
    for rules in (rules for kind in VARIANTS.values() for rules in kind.kinds()):
        wanted |= {f"rules.{topic}" for topic in rules.rule_topics}
        wanted |= {f"advice.{topic}" for topic in rules.advice_topics}
    assert wanted - KEYS == set()


def test_no_wording_is_left_unused():
    written = {n.value for n in nodes() if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    built = [
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        for node in nodes()
        if isinstance(node, ast.JoinedStr)
        and re.match(r"""f['"](\w+\.|\{\w+\}\.\w)""", ast.unparse(node))
    ]
    pattern = re.compile("|".join([*built, r"(rules|advice)\..+"]))
    usual = {key.removeprefix("italian.") for key in KEYS}
    assert usual <= KEYS
    assert {key for key in usual if key not in written and not pattern.fullmatch(key)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_speech_has_no_symbols(language):
    # Letters and their marks. Another language may also have its own spaces and punctuation.
    kinds = ("L", "M") if language in COMPLETE else ("L", "M", "Nd", "P", "Zs", "Cf")
    for (key, _), message in entries(read(language)).items():
        if not key.startswith("board."):
            beyond_ascii = re.findall("[^ -~]", " ".join(forms(message)))
            assert all(unicodedata.category(c).startswith(kinds) for c in beyond_ascii), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_braille_cards_differ_even_without_capitals(language):
    say = Wording(language, ("braille",))
    assert len({say.card(card).lower() for card in DECK}) == 52
    ranks = {say.rank(card.rank).lower() for card in DECK}
    assert not ranks & {say.suit(card.suit) for card in DECK}


def test_italian_agrees_and_elides():
    say = Wording("it")
    assert [say("needs.red.12"), say("needs.black.11")] == [
        "Serve una donna rossa",
        "Serve un fante nero",
    ]
    assert say.range([DECK[44], DECK[29]]) == "dalla donna di fiori all'otto di quadri"
    assert say.card(DECK[2], "the") == "l'asso di cuori"


def test_outside_text_loses_its_controls_but_not_its_accents():
    assert harmless("però\x1b[2J\x9b\u202e\udcff\n") == "però?[2J????"
    assert len(harmless("x" * 9999)) < 300
