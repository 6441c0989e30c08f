"""The page's lobby: the seats, the games as a list, and every option with all its choices."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from adapters.web import protocol
from adapters.web.protocol import Choice, Control, LobbySeat, TapData
from bot.chat.actions import Action
from bot.languages import Language, phrase
from bot.screens import lobby as in_chat
from bot.screens.names import COMPUTERS, names
from bot.screens.option_pages import PAGES
from bot.screens.rule_sentences import lobby_notes
from bot.screens.taps import Tap, Verb
from bot.screens.waiting import queue_lines
from bot.tables.option_specs import LEVELS, PRESET_LINES, PRESET_NAMES, SPECS
from bot.tables.options import CHOICES
from bot.tables.views import TableView

_MAIN = ("players", "cap", "level")
"""These are always in view. The rest are folded away under their topics."""

_HEADINGS = {
    "deals": phrase("The most deals to play"),
    "clock": phrase("Time for a turn"),
}
"""In place of a description that says what to type."""

_SHORT_LABELS: Mapping[str, Callable[[Any, Language], str]] = {
    "cap": lambda cap, _: str(cap),
    "level": lambda level, say: say(LEVELS[level]).capitalize(),
}


def lobby(
    view: TableView, you: int, offered: Callable[[Action], bool], say: Language
) -> protocol.Lobby:
    options, host = view.options, next((each for each in view.players if each.host), None)
    editable = view.players[you].host and offered(Action(Verb.OPTION, table_id=view.id))
    shown = {
        name: spec
        for name, spec, _ in options.in_effect()
        if name != "preset" and not (view.mode.alone and spec.fixed_when_alone)
    }
    topics = {
        title: [_option(view, n, say) for n in shown if shown[n].topic == topic and n not in _MAIN]
        for topic, title in PAGES.items()
    }
    deals = offered(Action(Verb.DEAL, table_id=view.id))
    waiting = ""
    if not editable:
        who = names(view.players, say)[view.players.index(host)] if host else say("The host")
        waiting = say("{name} chooses the game, and then deals.", name=who)
    return protocol.Lobby(
        seats=list(_seats(view, you, say)),
        news=[*queue_lines(view, say), *in_chat.remarks(view, say)],
        games=[_game(view, preset, say) for preset in PRESET_NAMES],
        options=[_option(view, name, say) for name in _MAIN],
        topics=[
            protocol.Topic(title=say(title), options=these)
            for title, these in topics.items()
            if these
        ],
        rules=lobby_notes(options, say),
        length=in_chat.length(view, say),
        editable=editable,
        waiting=waiting,
        deal=Control.of("deal", say("Deal"), Tap(Verb.DEAL, view.id)) if deals else None,
    )


def _seats(view: TableView, you: int, say: Language) -> Iterator[LobbySeat]:
    for seat, (name, player) in enumerate(zip(names(view.players, say), view.players, strict=True)):
        note = say("host") if player.host and not view.mode.alone else ""
        yield LobbySeat(name=name, note=note, kind="you" if seat == you else "person")
    for computer in COMPUTERS[len(view.players) : view.options.rules.players]:
        if view.mode.alone:
            yield LobbySeat(name=say(computer), note="", kind="computer")
        else:
            note = say("or {name}", name=say(computer))
            yield LobbySeat(name=say("Free seat"), note=note, kind="free")


def _game(view: TableView, preset: str, say: Language) -> Choice:
    chosen = preset == view.options.preset
    return Choice(
        label=view.options.name(say) if chosen else say(PRESET_NAMES[preset]),
        about=say(PRESET_LINES[preset]),
        chosen=chosen,
        data=_tap(view, {"preset": preset}),
    )


def _option(view: TableView, name: str, say: Language) -> protocol.Option:
    spec, current = SPECS[name], view.options.values()[name]
    values = list(spec.lobby_values or CHOICES[name])
    if current not in values:  # It was typed.
        values.append(current)
    if name == "players":
        values.sort()

    def choice(value: object) -> Choice:
        short = _SHORT_LABELS.get(name) if value is not None else None
        label = short(value, say) if short else spec.label(value, say)
        data = _tap(view, view.options.choosing(name, value))
        return Choice(label=label, chosen=value == current, data=data)

    title = say(_HEADINGS.get(name, spec.description))
    return protocol.Option(name=name, title=title, choices=[choice(value) for value in values])


def _tap(view: TableView, changes: Mapping[str, str]) -> TapData:
    value = "-".join(word for change in changes.items() for word in change)
    return TapData.of(Tap(Verb.OPTION, view.id, value))
