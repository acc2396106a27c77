"""The system voice's settings, as a real Speech Dispatcher's synthesiser gets them."""

import pytest

from tests.speech.private_speechd import english_speechd, speechd  # noqa: F401

VOICE = ("--deal", 1, "--display", "still", "--speech", "voice")


@pytest.fixture
def server(request):
    return request.getfixturevalue("speechd")


TO_THE_RATE = ("escape", "o", "enter", "2", "enter", "4")


def manner(game, server, *keys):
    """The rate, volume and voice in which the last key's answer is spoken."""
    game.press(*keys[:-1]) if keys[:-1] else None
    count = len(server.manners())
    text = game.press(keys[-1]) if keys else game.said[-1]
    game.wait_for(lambda: text in dict(server.manners()[count * bool(keys) :]))
    return dict(server.manners())[text]


def test_each_option_is_heard_as_it_changes_and_is_kept(start, server):
    game = start(*VOICE, env=server.env)
    usual = manner(game, server, *TO_THE_RATE)
    assert game.said[-1].startswith("Voice rate: as the system")
    assert manner(game, server, "right", "right", "right") == (20, *usual[1:])
    assert game.said[-1] == "60 percent"
    assert manner(game, server, "up", "enter", "end") == (20, usual[1], "en-us-second")
    assert manner(game, server, "escape") == (20, *usual[1:])  # heard, but not chosen
    assert manner(game, server, "enter", "end", "enter") == (20, usual[1], "en-us-second")
    assert manner(start(*VOICE, "--verbosity", "brief", env=server.env), server, "s")[2] != usual[2]
    assert manner(game, server, "down", "left", "left", "left") == (*usual[:2], "en-us-second")


def test_the_scales_stop_at_their_ends(start, server):
    game = start(*VOICE, env=server.env)
    game.press(*TO_THE_RATE)
    assert game.burst(["right"] * 13)[-3:] == ["100 percent"] * 3


@pytest.mark.parametrize("name", ["it-second", 'No "such" one\\r\\nQUIT'])
def test_a_voice_that_cannot_be_used_is_told_once(start, server, home, name):
    home.mkdir()
    escaped = name.replace('"', '\\"')
    (home / "settings.toml").write_text(f'voice = "{escaped}"\nvoice_rate = 100')
    game = start(*VOICE, env=server.env)
    rate, _, voice = manner(game, server, "right")
    game.wait_for(lambda: "usual voice" in game.press("right") or "usual voice" in str(game.said))
    game.press("right", "right")
    assert (rate, voice) == (100, "en") and str(game.said).count("usual voice") == 1


def test_a_language_with_no_voice_is_told_once_unasked_with_the_remedy(start, request):
    server = request.getfixturevalue("english_speechd")
    game = start(*VOICE, "--lang", "it", env=server.env)
    game.wait_for(lambda: "non ha una voce italiana" in str(server.received()))
    game.press("right", "right", "s")
    (notice,) = (text for text in game.said if "voce italiana" in text)
    assert "installa speech-dispatcher-espeak-ng" in notice


def test_a_language_with_a_voice_gets_no_notice(start, server):
    game = start(*VOICE, "--lang", "it", env=server.env)
    for key in ("right", "right", "s"):
        manner(game, server, key)
    assert "voce italiana" not in str(game.said)
