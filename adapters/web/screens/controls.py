"""All that a player can do from the page short of moving. Each is a tap, as in the chat."""

from collections.abc import Callable, Iterator

from adapters.web.modes import retry_of, round_of
from adapters.web.screens import plain
from adapters.web.screens.plain import Json
from bot.game import SeatView
from bot.languages import Language
from bot.screens import panel_buttons, panel_controls, remarks
from bot.screens.taps import Tap, Verb
from bot.tables.mode import Ability
from bot.tables.passing import may_pass_until_lead
from bot.tables.seat import Control
from bot.tables.table import NO_TURN, QuickPhrase, Turn
from bot.tables.views import PanelView


def control(name: str, label: str, tap: Tap, *, on: bool = False) -> Json:
    return {"name": name, "label": label, "data": tap.data, "on": on}


def controls(view: PanelView, say: Language, offered: Callable[[str], bool]) -> Iterator[Json]:
    table = view.table
    back = retry_of(table.mode) and Tap(Verb.HAND, retry_of(table.mode).table_id)
    goes_back = back and offered(back.data)
    if view.cards and not table.ending:
        yield from _in_match(view, view.cards, say)
    if table.closes_at and not view.would_forfeit:
        yield control("keep", say("Keep the table"), Tap(Verb.KEEP, table.id))
    if back and goes_back:
        yield control("return", say("Back to the table"), back)
    elif table.scores and view.seat is not None and not retry_of(table.mode):
        last = Turn(len(table.scores), 0)
        yield control("review", say("Review"), Tap(Verb.REVIEW, table.id, turn=last))
        yield control("replay", say("Replay"), Tap(Verb.MATCH, table.id))
        yield control("scores", say("Scores"), Tap(Verb.SCORES, table.id))
    yield control("rules", say("Rules"), Tap(Verb.RULES, table.id))
    yield control("settings", say("Settings"), Tap(Verb.SETTINGS))
    yield control("language", say("Language"), Tap(Verb.LANGUAGE))
    if not (table.ending or goes_back):
        label = say("Leave the tournament") if round_of(table.mode) else say("Leave")
        yield control("leave", label, Tap(Verb.LEAVE, table.id))


def _in_match(view: PanelView, cards: SeatView, say: Language) -> Iterator[Json]:
    table = view.table

    def tap(verb: Verb, value: str = "") -> Tap:
        return Tap(verb, table.id, value, table.turn)

    def switch(name: str, label: str, verb: Verb, on: bool) -> Json:
        return control(name, label, tap(verb, "off" if on else "on"), on=on)

    if round_of(table.mode) and (table.pause or round_of(table.mode).out_of_time):
        return
    if table.pause:
        yield control("resume", say("Resume"), Tap(Verb.PAUSE, table.id, "off"))
        return
    if table.players[cards.seat].control is not Control.PLAYER:
        yield control("back", say("I'm back"), Tap(Verb.AUTO, table.id, "off", NO_TURN))
        return
    if table.awaits_next_deal:
        yield control("nextDeal", say("Next deal"), tap(Verb.DEAL))
    if table.options.hints and table.on_turn == cards.seat:
        yield control("hint", say("Hint"), tap(Verb.HINT))
    if view.undoes is not None:
        yield control("undo", say("Undo"), tap(Verb.UNDO, str(view.undoes)))
    if table.on_turn is not None and may_pass_until_lead(cards.public):
        label = say("Stop passing") if view.passes_until_lead else say("Pass until next lead")
        yield switch("passAll", label, Verb.PASS_ALL, view.passes_until_lead)
    if panel_buttons.offers_auto_pass(view, cards):
        label = say("Turn auto-pass off") if view.auto_pass else say("Turn auto-pass on")
        yield switch("autoPass", label, Verb.AUTO_PASS, view.auto_pass)
    if Ability.AUTOPILOT in view.may:
        yield control("autopilot", say("Autopilot"), tap(Verb.AUTO, "on"))
    if Ability.COUNTER in view.may:
        yield switch("counter", say("Counter"), Verb.COUNTER, view.panel.counter)
    if panel_controls.phrases_button(view):
        muted = view.preferences.mute_phrases
        yield switch("mute", say("🔔 Unmute") if muted else say("🔕 Mute"), Verb.MUTE, muted)
    if not (table.mode.alone or round_of(table.mode)):
        yield control("pause", say("Pause"), Tap(Verb.PAUSE, table.id, "on"))


def phrases(view: PanelView, say: Language) -> list[Json]:
    if view.cards is None or view.table.ending or not panel_controls.phrases_button(view):
        return []
    taps = ((Tap(Verb.SAY, view.table.id, which), which) for which in QuickPhrase)
    return [plain.button(tap.button(remarks.wording(which, say))) for tap, which in taps]
