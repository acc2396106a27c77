import contextlib
import signal
import sqlite3

import pytest

from tests.speech.fake_windows import windows  # noqa: F401
from tests.speech.private_speechd import english_speechd, speechd  # noqa: F401


def test_it_tells_the_route_and_speaks_a_test(solitario, request):
    server = request.getfixturevalue("speechd")
    report = solitario("doctor", "--lang", "it", env=server.env | {"ACCESSIBLE": "1"}).stdout
    assert "Percorso: schermo text, voce off, perché" in report and "Prova della voce" in report
    assert server.received() == ["Qui parla solitario"]


def test_it_tells_of_a_language_with_no_voice(solitario, request):
    env = request.getfixturevalue("english_speechd").env
    assert "non ha una voce italiana" in solitario("doctor", "--lang", "it", env=env).stdout
    assert "has no voice" not in solitario("doctor", env=env).stdout


@pytest.mark.parametrize(
    ("language", "wanted", "untrue"),
    [
        ("en", ["does not tell", "off, beeps or on demand"], ["took", "Do not use sleep"]),
        ("it", ["non fa sapere", "su richiesta"], ["ha ricevuto", "Non usare la modalità"]),
    ],
)
@pytest.mark.parametrize("detected", [True, False])
def test_it_does_not_claim_that_nvda_spoke(request, command, language, wanted, untrue, detected):
    system = request.getfixturevalue("windows")
    if detected:
        system.open_windows.add("wxWindowClassNR")
    nvda = system.run("nvda")
    report = command("doctor", "--speech", "reader", "--lang", language).stdout
    assert nvda.nvdaController_speakText.call_count == 1
    assert [words for words in (*wanted, *untrue) if words in report] == wanted


def test_each_problem_comes_with_its_remedy(solitario, home):
    home.mkdir()
    (home / "games.sqlite3").write_text("junk")
    (home / "settings.toml").write_text("drw = 3")
    done = solitario("doctor", "--speech", "voice", env={"PATH": "", "SPEECHD_CMD": None})
    assert done.returncode == 0
    for advice in ("apt install speech-dispatcher", "Did you mean draw?", "Move it away"):
        assert advice in done.stdout


def test_a_server_that_does_not_answer_is_not_called_a_success(solitario, request):
    server = request.getfixturevalue("speechd")
    server.process.send_signal(signal.SIGSTOP)
    report = solitario("doctor", env=server.env).stdout
    assert "does not answer" in report and "Speech test" not in report


def test_with_no_games_it_makes_no_file(command, home):
    assert "None is stored yet" in command("doctor").stdout
    assert list(home.glob("*")) == []


def test_it_opens_the_stored_games_and_finds_one_that_is_damaged(command, home):
    for deal in (1, 2):
        command("--deal", deal, typed="draw\n")
    assert "Games stored: 2. Unfinished ones opened as a test: 2" in command("doctor").stdout
    with contextlib.closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute("UPDATE steps SET move = 'KH f' WHERE game = 1")
    assert "Damaged games set aside: 1" in command("doctor").stdout


def test_it_finds_damage_that_no_game_touches(command, home):
    command("--deal", 1, typed="draw\n")
    with contextlib.closing(sqlite3.connect(home / "games.sqlite3")) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'by_daily'"
        ).fetchone()
    with (home / "games.sqlite3").open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"junk" * 1024)
    report = command("doctor").stdout
    assert "is damaged" in report and "is whole" not in report


def test_it_is_a_typed_command_too(solitario):
    assert (
        "Il file è integro" in solitario("--deal", 1, "--lang", "it", typed="diagnosi\n").lines[1]
    )


def test_git_bash_is_pointed_to_winpty(solitario):
    assert "winpty" in solitario("doctor", env={"MSYSTEM": "MINGW64"}).stdout
    assert "winpty" in solitario("--deal", 1, env={"MSYSTEM": "MINGW64"}).stderr
