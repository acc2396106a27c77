"""Words for menus and help."""

from solitario.engine.rules import Rules
from solitario.narration import history, statistics
from solitario.narration.catalogue import harmless, is_worded
from solitario.narration.wording import Wording, capital, sentences
from solitario.play.commands import Action
from solitario.play.events import MenuOpened, SettingChanged
from solitario.play.menus import items
from solitario.play.menus.items import Label, Menu, Phrase, Setting, SettingValue
from solitario.play.records import Tally
from solitario.play.settings import VOICE_SETTINGS


def words(say: Wording, label: Label) -> str:
    match label:
        case str():
            return say(label)
        case Phrase(key, game):
            return history.phrase(say, key, game)
        case items.Variant(name):
            about = _if_worded(say, f"about.variant.{name}")
            return ": ".join([say(f"value.variant.{name}"), *about])
        case Setting(name):
            return f"{say(f'setting.{name}')}: {value(say, label)}"
        case SettingValue(setting):
            return capital(value(say, setting))
        case items.PastGame():
            return history.past_game(say, label)
        case items.DailyDeal():
            return history.daily_deal(say, label)
        case Tally():
            return statistics.headline(say, label)
        case items.Figure(tally, name):
            return capital(statistics.figure(say, tally, name))
        case items.Usage(action, rules):
            return command(say.about(rules), action)
        case items.Topic(name, actions):
            names = ", ".join(map(say.key_for, actions))
            return say("topic.commands", topic=say(f"topic.{name}"), names=names)
        case items.Finding(text):
            return text


def meanings(say: Wording, label: Label) -> list[str]:
    """What a label leaves unsaid, from the general to the particular. It may be nothing."""
    match label:
        case Setting(name, chosen) | SettingValue(Setting(name, chosen)):
            # A game's own option is explained by its flag's help, if by nothing else.
            general = _if_worded(say, f"about.{name}", f"flag.{name}")[:1]
            return [*map(capital, general), *_if_worded(say, f"about.{name}.{chosen}")]
        case Phrase(_, Rules() as rules):  # its rules may surprise
            rule_set = f"about.rules.{rules.options.get('rules')}"
            return [*map(capital, _if_worded(say, f"about.variant.{rules.variant}", rule_set))]
        case Phrase(key) | str(key):
            return _if_worded(say, f"about.{key}")
    return [say("about.tally")] if isinstance(label, Tally) else []


def value(say: Wording, setting: Setting) -> str:
    name, chosen = setting
    if isinstance(chosen, bool):
        return say("value.yes" if chosen else "value.no")
    if name in (*VOICE_SETTINGS, "sound_volume") and chosen != "auto":
        return say("value.percent", amount=chosen) if isinstance(chosen, int) else harmless(chosen)
    return say(f"value.{name}.{chosen}")


def command(say: Wording, action: Action) -> str:
    does = say(f"help.{action}")
    if action is Action.FITS and say.clearing:
        does = say("help.opens")
    if action is Action.COLUMN and "peaks" in say.contexts:
        does = say("help.row")
    if action is Action.MOVE:
        return does
    if say.typed:
        return f"{say.key_for(action)}: {does}"
    keys = [say.key_name(key) for key in say.keymap.keys(action)] or [say("key.none")]
    if keys == list("12345678"):
        return f"{say('key.digits')}: {does}"
    return f"{capital(say.either(keys))}: {does}"


def opened(say: Wording, event: MenuOpened) -> list[str]:
    menu, parts = event.menu, [words(say, event.menu.title)]
    if event.briefly:
        return [sentences([*parts, words(say, menu.item.label)])]
    if not say.typed:
        advice = "" if menu.closes or menu.at or say.brief else say("menu.advice")
        return [sentences([*parts, moved(say, menu), advice])]
    labels = [words(say, item.label) for item in menu.items]
    if menu.only_for_reading:
        return labels
    for number, text in enumerate(labels, 1):
        named = say("menu.level", amount=text) if text[0].isdigit() else text
        parts.append(say.apart(parts[-1], f"{number}: {named}"))
    prompt = "menu.type_number_or_back" if menu.closes else "menu.type_number"
    return [*parts, say(prompt, number=menu.at + 1)]


def moved(say: Wording, menu: Menu) -> str:
    text = words(say, menu.item.label)
    if say.brief or len(menu.items) == 1:
        return text
    place = say("list.place", number=menu.at + 1, total=len(menu.items))
    return sentences([text, say.apart(text, place)])


def changed(say: Wording, event: SettingChanged) -> str:
    # With typed lines, no focus has just named the setting.
    text = words(say, event.setting) if say.typed else value(say, event.setting)
    return sentences([text, say("menu.next_game") if event.next_game else ""])


def _if_worded(say: Wording, *keys: str) -> list[str]:
    return [say(key) for key in keys if is_worded(key)]
