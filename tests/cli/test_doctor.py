from tests.speech.private_speechd import speechd  # noqa: F401


def test_it_tells_the_route_and_speaks_a_test(solitario, request):
    server = request.getfixturevalue("speechd")
    report = solitario("doctor", "--lang", "it", env=server.env | {"ACCESSIBLE": "1"}).stdout
    assert "Percorso: schermo text, voce off, perché" in report and "Prova della voce" in report
    assert server.received() == ["Qui parla solitario"]


def test_each_problem_comes_with_its_remedy(solitario, home):
    home.mkdir()
    (home / "games.sqlite3").write_text("junk")
    (home / "settings.toml").write_text("drw = 3")
    done = solitario("doctor", "--speech", "voice", env={"PATH": "", "SPEECHD_CMD": None})
    assert done.returncode == 0
    for advice in ("apt install speech-dispatcher", "Did you mean draw?", "Move it away"):
        assert advice in done.stdout
