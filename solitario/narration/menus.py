"""Words for menus and help."""

from solitario.engine.rules import Rules
from solitario.narration import answers, history, statistics
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording, capital, sentences
from solitario.play.commands import Action
from solitario.play.events import MenuOpened, SettingChanged
from solitario.play.menus.contents import Entry, Item, Menu, Title
from solitario.play.records import Summary, Tally
from solitario.play.settings import VOICE_SETTINGS, Value


def title(say: Wording, menu: Menu) -> str:
    if menu.title is Title.VALUES:
        return say(f"setting.{menu.item.name}")
    if menu.about is not None:
        return history.title(say, menu.title, menu.about)
    return say(f"topic.{menu.topic}") if menu.topic else say(f"title.{menu.title}")


def label(say: Wording, item: Item) -> str:
    about = item.about
    if isinstance(about, Tally):
        return statistics.label(say, item, about)
    if words := history.label(say, item):
        return words
    if isinstance(about, Rules) and item.entry is Entry.COMMAND:
        return command(say.about(about), Action(item.name))
    if isinstance(about, Rules) and item.entry is Entry.NEW:
        return say("entry.new", game=say.game(about))
    if isinstance(about, Summary) and item.entry in (Entry.RESUME, Entry.GAME, Entry.DISCARD_THIS):
        game = say.game(about.rules, about.deal)
        progress = answers.progress(say.about(about.rules), about.moves, about.cards_up)
        key = "entry.resume" if item.entry is Entry.RESUME else "entry.game"
        return say(key, game=game, progress=progress)
    match item.entry:
        case Entry.SETTING:
            return f"{say(f'setting.{item.name}')}: {value(say, item.name, item.value)}"
        case Entry.VALUE:
            return capital(value(say, item.name, item.value))
        case Entry.KEYS:
            return say(f"topic.{item.name}")
        case Entry.TOPIC:
            names = [say.key_for(Action(name)) for name in str(item.value).split()]
            return say("topic.commands", topic=say(f"topic.{item.name}"), names=", ".join(names))
        case Entry.TEXT | Entry.BACK if item.name:
            return say(item.name)
        case Entry.FINDING:
            return item.name
    return say(f"entry.{item.entry}")


def value(say: Wording, name: str, chosen: Value) -> str:
    if isinstance(chosen, bool):
        return say("value.yes" if chosen else "value.no")
    if name in (*VOICE_SETTINGS, "sound_volume") and chosen != "auto":
        return say("value.percent", amount=chosen) if isinstance(chosen, int) else harmless(chosen)
    return say(f"value.{name}.{chosen}")


def command(say: Wording, action: Action) -> str:
    does = say(f"help.{action}")
    if action is Action.MOVE:
        return does
    if say.typed:
        return f"{say.key_for(action)}: {does}"
    keys = [say.key_name(key) for key in say.keymap.keys(action)]
    if keys == list("12345678"):
        return f"{say('key.digits')}: {does}"
    return f"{capital(say.either(keys))}: {does}"


def opened(say: Wording, event: MenuOpened) -> list[str]:
    menu = event.menu
    if not say.typed:
        advice = say("menu.advice") if menu.title is Title.START and not say.brief else ""
        return [sentences([title(say, menu), moved(say, menu), advice])]
    labels = [label(say, item) for item in menu.items]
    if menu.only_for_reading:
        return labels
    numbered = (f"{number}: {text}" for number, text in enumerate(labels, 1))
    return [title(say, menu), *numbered, say("menu.type_number", number=menu.at + 1)]


def moved(say: Wording, menu: Menu) -> str:
    text = label(say, menu.item)
    if say.brief:
        return text
    return sentences([text, say("list.place", number=menu.at + 1, total=len(menu.items))])


def changed(say: Wording, event: SettingChanged) -> str:
    item = event.item
    # With typed lines, no focus has just named the setting.
    text = label(say, item) if say.typed else value(say, item.name, item.value)
    return sentences([text, say("menu.next_game") if event.next_game else ""])
