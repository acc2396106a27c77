"""Plays by keys, knowing only what the manual promises to keep stable."""

import json

from tests.windows.installation import run
from tests.windows.waiting import until

WON = {"en": "You won", "it": "Hai vinto"}
DEAL = "617"
GAME = ["--variant", "freecell", "--deal", DEAL, "--auto", "off"]


class Player:
    """Waits to hear each answer before the next key."""

    def __init__(self, console, transcript, reader):
        self.console, self._transcript, self._reader = console, transcript, reader
        self._await_answer(0)

    @property
    def said(self):
        if not self._transcript.exists():
            return []
        return [line.decode() for line in self._transcript.read_bytes().split(b"\n")[:-1]]

    def press(self, key, heard=True):
        before = len(self.said)
        self.console.press(key)
        self._await_answer(before, heard)
        return self.said[-1]

    def quit(self):
        self.console.press("q")
        assert self.console.exit_status() == 0

    def _await_answer(self, before, heard=True):
        until(lambda: len(self.said) > before, "an announcement")
        if heard:
            until(lambda: self._reader.speech[-1:] == self.said[-1:], "the reader to hear it")


def solution(program):
    solved = run([*program, "solve", "--variant", "freecell", "--deal", DEAL, "--json"])
    assert solved.returncode == 0, solved.stderr
    return json.loads(solved.stdout)["moves"]


def winning_keys(program):
    board = run([*program, "deal", DEAL, "--variant", "freecell"]).stdout
    columns = [line.split() for line in board.splitlines()]
    cells = [[], [], [], []]
    keys = []
    for move in solution(program):
        card, target = move.split()
        (source,) = (pile for pile in columns + cells if card in pile)
        moved = source[source.index(card) :]
        if source in columns:
            keys += [str(columns.index(source) + 1), *["up"] * (len(moved) - 1)]
        else:
            keys += ["8", *["right"] * (cells.index(source) + 1)]
        del source[-len(moved) :]
        if target == "f":
            keys += ["enter", "9"]
        elif target == "c":
            keys += ["enter", "0"]
            cells[cells.index([])] += moved
        else:
            keys += ["enter", target]
            columns[int(target) - 1] += moved
    return keys
