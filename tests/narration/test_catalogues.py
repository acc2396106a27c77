import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import solitario
from locales.catalogues import languages, read
from solitario.engine.board_text import Fault
from solitario.engine.cards import DECK
from solitario.engine.moves import Reason
from solitario.engine.variants import rules_for
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.play.commands import COMMANDS, TYPED, Action
from solitario.play.events import Note
from solitario.play.keymap import NAMED_KEYS
from solitario.play.menus.contents import Title
from solitario.play.records import Mishap
from solitario.play.settings import CHOICES, LANGUAGES
from solitario.play.tutorial.lessons import COURSES
from solitario.speech.message import Problem
from solitario.storage.settings_text import Flaw
from solitario.tui.routes import Why

GRAMMAR = ("the", "from", "to")
SOURCE = [
    ast.parse(path.read_text("utf-8")) for path in Path(solitario.__file__).parent.rglob("*.py")
]
NODES = [node for tree in SOURCE for node in ast.walk(tree)]


def entries(language):
    return {
        (m.id if isinstance(m.id, str) else m.id[0], m.context): m for m in read(language) if m.id
    }


def forms(message):
    return [message.string] if isinstance(message.string, str) else list(message.string)


def fields(message):
    """A singular may spell its number out, so {n} is left aside."""
    found = {name for text in forms(message) for _, name, _, _ in Formatter().parse(text)}
    return {name for name in found if name and name != "n"}


ENGLISH = entries("en")
KEYS = {key for key, context in ENGLISH if context is None}


def test_each_language_on_offer_has_a_catalogue():
    assert languages() == sorted(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_is_missing_empty_fuzzy_or_mismatched(language):
    catalogue = {k: m for k, m in entries(language).items() if k[1] not in GRAMMAR}
    assert catalogue.keys() == ENGLISH.keys()
    for key, message in catalogue.items():
        assert all(forms(message)) and not message.fuzzy, key
        assert message.pluralizable == ENGLISH[key[0], None].pluralizable, key
        assert fields(message) == fields(ENGLISH[key]), key
        for action in re.findall(r"(?:key|press)\[(\w+)\]", " ".join(forms(message))):
            assert Action(action) in COMMANDS


def test_every_key_written_out_in_the_source_has_wording():
    calls = (n for n in NODES if isinstance(n, ast.Call) and n.args)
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
        "note": Note,
        "refusal": set(Reason) - {Reason.NEEDS_CARD},
        "store": Mishap,
        "file": Fault,
        "settings": Flaw,
        "problem": Problem,
        "why": Why,
        "title": set(Title) - {Title.VALUES},
        "setting": CHOICES,
        "help": COMMANDS,
        "typed": TYPED,
        "key": NAMED_KEYS,
        "value": [
            f"{n}.{v}"
            for n, values in CHOICES.items()
            for v in values
            if type(v) is str or n == "draw"
        ],
        "lesson": [
            x.name + end for c in COURSES.values() for x in c.lessons for end in ("", ".do")
        ],
    }
    wanted = {f"{family}.{member}" for family, members in families.items() for member in members}
    for rules in (
        rules_for("klondike"),
        rules_for("klondike", "standard", 3),
        rules_for("freecell"),
    ):
        wanted |= {f"rules.{topic}" for topic in rules.rule_topics}
        wanted |= {f"advice.{topic}" for topic in rules.advice_topics}
    assert wanted - KEYS == set()


def test_no_wording_is_left_unused():
    written = {n.value for n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    built = [
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and re.match(r"""f['"](\w+\.|\{\w+\}\.\w)""", ast.unparse(node))
    ]
    pattern = re.compile("|".join([*built, r"(rules|advice)\..+"]))
    assert {key for key in KEYS if key not in written and not pattern.fullmatch(key)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_speech_has_no_symbols(language):
    for (key, _), message in entries(language).items():
        if not key.startswith("board."):
            assert not re.search(r"[^ -~àèéìòùÈ]", " ".join(forms(message))), key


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
    assert say.range([DECK[44], DECK[28]]) == "dalla donna di fiori all'8 di fiori"
    assert say.card(DECK[2], "the") == "l'asso di cuori"


def test_outside_text_loses_its_controls_but_not_its_accents():
    assert harmless("però\x1b[2J\x9b\u202e\udcff\n") == "però?[2J????"
    assert len(harmless("x" * 9999)) < 300
