"""Installing, upgrading and removing."""

import json
import subprocess

import pytest
import pythoncom
import win32api
from win32com.shell import shell

from solitario import __version__
from tests.windows import dialogs
from tests.windows.console import Console, processes_of
from tests.windows.installation import (
    DEFAULT_FOLDER,
    INSTALLER,
    PLAYERS_FILES,
    START_MENU,
    contents,
    entry,
    install,
    run,
    shortcuts,
    uninstall,
)
from tests.windows.player import GAME, solution
from tests.windows.waiting import PATIENCE_SECONDS, until

WELCOME = {"en": "Press Enter to install", "it": "Premi Invio per installare"}
RUNNING = {"en": "Solitario is running", "it": "Solitario è aperto"}
IN_USE = 3


@pytest.fixture
def open_installer(language, closing):
    started = []

    def open_installer():
        started.append(subprocess.Popen([INSTALLER], creationflags=subprocess.DETACHED_PROCESS))
        return started[-1], dialogs.dialog_saying(started[-1].pid, WELCOME[language])

    yield open_installer
    for installer in started:
        installer.kill()


@pytest.mark.translated
def test_one_enter_installs_and_nvda_hears_the_start_menu(
    open_installer, nvda, play, closing, language, tmp_path
):
    installer, welcome = open_installer()
    assert not DEFAULT_FOLDER.exists()
    dialogs.press(welcome, "enter")
    assert installer.wait(PATIENCE_SECONDS) == 0
    program = DEFAULT_FOLDER / "solitario.exe"
    (pid,) = until(lambda: processes_of(program), "the game to start")
    game = closing(Console(pid))
    (heard,) = until(lambda: nvda.speech, "NVDA to hear the game")
    assert game.title == "Solitario"
    game.press("q")
    assert game.exit_status() == 0

    # The same first run again, this time with a transcript and the language spelt out.
    PLAYERS_FILES.rename(tmp_path / "first run")
    assert play(nvda, program, "--lang", language).said == [heard]


def test_escape_installs_nothing(open_installer):
    installer, welcome = open_installer()
    dialogs.press(welcome, "escape")
    assert installer.wait(PATIENCE_SECONDS) == 1
    assert not (DEFAULT_FOLDER.exists() or entry() or shortcuts())


def test_a_silent_install_is_listed_and_starts_nothing(installed, folder):
    assert not processes_of(installed[0])
    assert (entry()["DisplayVersion"], entry()["InstallLocation"]) == (__version__, str(folder))
    assert {name: shortcut(name) for name in shortcuts()} == {
        "Solitario": (str(installed[0]), ""),
        "Solitario doctor": (str(installed[0]), "doctor"),
    }


def test_the_list_of_apps_and_both_programs_name_the_publisher(installed):
    """winget matches what is installed to its own entry by name and publisher."""
    names = [entry()["Publisher"], company(INSTALLER), company(installed[0])]
    assert names == ["the solitario contributors"] * 3


def company(program):
    ((language, page),) = win32api.GetFileVersionInfo(str(program), r"\VarFileInfo\Translation")
    field = rf"\StringFileInfo\{language:04x}{page:04x}\CompanyName"
    return win32api.GetFileVersionInfo(str(program), field)


def shortcut(name):
    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.QueryInterface(pythoncom.IID_IPersistFile).Load(str(START_MENU / f"{name}.lnk"))
    return link.GetPath(0)[0], link.GetArguments()


def test_an_upgrade_and_an_uninstall_keep_the_games_and_settings(installed, folder):
    moves = solution(installed)
    run([*installed, *GAME], input="\n".join(moves))
    run([*installed, *GAME], input="\n".join(moves[:5]))

    def progress():
        statistics = json.loads(run([*installed, "stats", "--json"]).stdout)
        return statistics, run([*installed, "export"]).stdout

    before = statistics, position = progress()
    assert statistics[0]["won"] == 1 and position
    saved, program = contents(PLAYERS_FILES), contents(folder)
    assert {"games.sqlite3", "settings.toml"} <= saved.keys()

    # What an older version would have: another program, and a library that has since gone.
    installed[0].write_bytes(b"older")
    (folder / "_internal" / "older.dll").write_bytes(b"older")
    assert install().returncode == 0
    assert contents(folder) == program and not DEFAULT_FOLDER.exists()
    assert contents(PLAYERS_FILES) == saved

    uninstall()
    assert not folder.exists() and not shortcuts()
    assert contents(PLAYERS_FILES) == saved

    assert install(folder).returncode == 0
    assert progress() == before


def test_an_uninstall_leaves_other_files_in_the_folder(installed, folder):
    (folder / "mine.txt").write_text("mine")
    uninstall()
    assert list(contents(folder)) == ["mine.txt"]


@pytest.mark.translated
def test_installing_over_a_running_game_changes_nothing_and_says_why(
    installed, folder, nvda, play, open_installer, language
):
    marker = folder / "_internal" / "older.dll"  # any installing would remove it
    marker.write_bytes(b"older")
    player = play(nvda, *installed, *GAME)
    before = contents(folder), entry(), shortcuts()

    silent = install()
    assert silent.returncode == IN_USE and RUNNING[language] in silent.stderr
    # With _?= the uninstaller runs where it is, and so can be waited for.
    assert run(f"{entry()['QuietUninstallString']} _?={folder}").returncode == IN_USE
    installer, welcome = open_installer()
    dialogs.press(welcome, "enter")
    dialogs.press(dialogs.dialog_saying(installer.pid, RUNNING[language]), "escape")
    assert installer.wait(PATIENCE_SECONDS) == IN_USE

    assert (contents(folder), entry(), shortcuts()) == before
    player.press("right")
    player.quit()


def test_the_installer_tries_again_once_the_game_is_closed(
    installed, folder, nvda, play, open_installer, language, closing
):
    marker = folder / "_internal" / "older.dll"
    marker.write_bytes(b"older")
    player = play(nvda, *installed, *GAME)
    installer, welcome = open_installer()
    dialogs.press(welcome, "enter")
    refusal = dialogs.dialog_saying(installer.pid, RUNNING[language])
    player.quit()
    dialogs.press(refusal, "enter")
    assert installer.wait(PATIENCE_SECONDS) == 0
    (pid,) = until(lambda: processes_of(installed[0]), "the game to start")
    closing(Console(pid))
    assert not marker.exists()
