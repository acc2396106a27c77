"""The menus of help: keys, rules and advice, each for the game at hand."""

from functools import partial

from solitario.engine.position import Area
from solitario.play.commands import TOPICS, Action
from solitario.play.events import Note
from solitario.play.lobby import Lobby
from solitario.play.menus.items import Item, Label, Menu, Topic, Usage, page

_MOUSE_TOPICS = ("drag", "click", "run", "double", "stock", "felt", "buttons", "right", "wheel")
_DOCTOR = Item("entry.doctor", lambda: [Note.DOCTOR_CALLED])


def learn(lobby: Lobby) -> Menu:
    tutorial = Item("entry.tutorial", lobby.start_tutorial)
    keys = Item("entry.keys", opens=partial(_key_topics, lobby))
    return Menu("entry.learn", (tutorial, keys, *_texts(lobby), _DOCTOR))


def help_topics(lobby: Lobby, about: Action | None = None) -> Menu:
    """What a newcomer needs comes first."""
    if lobby.typed:
        return page("entry.keys", Usage(about, lobby.rules)) if about else _typed_commands(lobby)
    main, *others = _key_topics(lobby).items
    return Menu("entry.help", (main, *_texts(lobby), *others, _DOCTOR))


def rules(lobby: Lobby) -> Menu:
    return page("entry.rules", *(f"rules.{topic}" for topic in lobby.rules.rule_topics))


def advice(lobby: Lobby) -> Menu:
    return page("entry.advice", *(f"advice.{topic}" for topic in lobby.rules.advice_topics))


def _texts(lobby: Lobby) -> tuple[Item, Item]:
    return (
        Item("entry.rules", opens=partial(rules, lobby)),
        Item("entry.advice", opens=partial(advice, lobby)),
    )


def _key_topics(lobby: Lobby) -> Menu:
    if lobby.typed:
        return _typed_commands(lobby)
    items = [Item(f"topic.{topic}", opens=partial(_keys, lobby, topic)) for topic in TOPICS]
    if lobby.menus.display == "board":
        topics = (one for one in _MOUSE_TOPICS if one != "stock" or lobby.rules.has(Area.STOCK))
        mouse = page("entry.mouse", *(f"mouse.{topic}" for topic in topics), tabular=True)
        items.insert(1, Item("entry.mouse", opens=lambda: mouse))
    return Menu("entry.keys", tuple(items))


def _keys(lobby: Lobby, topic: str) -> Menu:
    """Only those of use in this game. One that has lost its key is listed, and says so."""
    labels = (
        Usage(action, lobby.rules)
        for action, row in TOPICS[topic].items()
        if row.serves(lobby.rules) and (row.keys or lobby.keymap.keys(action))
    )
    return page(f"topic.{topic}", *labels, tabular=True)


def _typed_commands(lobby: Lobby) -> Menu:
    """The main ones, and the mere names of the rest: it is heard in one go."""
    game = lobby.rules
    labels: list[Label] = [Usage(Action.MOVE, game)]
    for topic, rows in TOPICS.items():
        actions = tuple(action for action, row in rows.items() if row.typed and row.serves(game))
        if topic == "main":
            labels += (Usage(action, game) for action in actions)
        elif actions:
            labels.append(Topic(topic, actions))
    return page("entry.keys", *labels, "help.on_a_command")
