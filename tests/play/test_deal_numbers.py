import pytest

from solitario.cli.arguments import deal_number
from solitario.cli.errors import UsageError
from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.play.events import Ask
from solitario.tui.typed.lines import read_line


def typed(text):
    return [read_line(f"partita {text}", "it"), read_line(text, "en", Ask.DEAL)]


@pytest.mark.parametrize(
    "text", ["1234567", "1.234.567", "1,234,567", "1 234 567", "1'234'567", "#1234567", " 01234567"]
)
def test_a_flag_a_line_and_an_answer_read_the_same_number(text):
    assert deal_number(Wording("en"), text, 10**9) == 1234567
    assert typed(text) == [Command(Action.DEAL, 1234567)] * 2


@pytest.mark.parametrize("text", ["1.5", "12,34", "1.2345", ".500", "1e3", "-4", "9" * 40])
def test_they_refuse_the_same_too(text):
    with pytest.raises(UsageError):
        deal_number(Wording("en"), text, 10**9)
    assert not any(isinstance(read, Command) for read in typed(text))


def test_a_range_may_mark_its_thousands(command):
    done = command("solve", "--deal", "1.999-2.000", "--seconds", 1e-9)
    assert [line.partition(":")[0] for line in done.lines] == ["1999", "2000"]
