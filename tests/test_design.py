"""What docs/architecture.md promises of the source, beyond the import contracts."""

import ast
import re
from collections import Counter
from pathlib import Path

import solitario
from solitario.engine.cards import DECK
from solitario.narration import telling
from solitario.play.events import PickedUp, PutBack, Report


def test_no_class_name_means_two_things():
    paths = Path(solitario.__file__).parent.rglob("*.py")
    names = Counter(
        node.name.lstrip("_")
        for path in paths
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []


def test_events_of_two_kinds_are_never_equal():
    assert PickedUp(DECK[:1]) != PutBack(DECK[:1]) == PutBack(DECK[:1])


def test_the_narrator_knows_every_kind_of_event():
    source = Path(telling.__file__).read_text("utf-8")
    told = set(re.findall(r"(?:case|\||^ +) ev\.(\w+)[(:]", source, re.M))
    # These two are about what has been said, which the narrator keeps.
    assert {kind.__name__ for kind in Report.__subclasses__()} - told == {"Recall", "Paged"}
