"""Moves, and everything else that a player does from their panel."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat import channel_panel
from bot.chat.channel_panel import own_panel
from bot.chat.request import Request
from bot.game import Card, deck
from bot.screens import notices
from bot.screens.taps import Tap, Verb, cards_in_value
from bot.service import profiles
from bot.service.gate import Step
from bot.tables import breaks, panels, practice, remarks, turns
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Menu
from bot.tables.table import QuickPhrase, Table, Turn
from bot.tables.turns import RefusedMove

_SWITCH = {"on": True, "off": False}


async def play(request: Request) -> None:
    if not request.value.strip():
        await hand(request)
        return
    if request.turn:
        move = partial(turns.play, turn=request.turn)
    else:
        move = partial(turns.play_typed, sent_at=request.sent_at)
    await _at_panel(request, partial(move, person_id=request.person.id, text=request.value))


async def pass_turn(request: Request) -> None:
    request.value = "pass"
    await play(request)


async def pass_until_lead(request: Request) -> None:
    if request.value not in _SWITCH:
        raise Refused(Problem.OLD_BUTTON)
    turn, on = _button_turn(request), _SWITCH[request.value]
    await _at_panel(
        request, partial(turns.pass_until_lead, person_id=request.person.id, turn=turn, on=on)
    )


async def play_picks(request: Request) -> None:
    turn, shown = _button_turn(request), _cards(request)
    await _at_panel(
        request, partial(panels.play_picks, person_id=request.person.id, turn=turn, shown=shown)
    )


async def pick(request: Request, *, on: bool) -> None:
    deal, cards = _button_turn(request).deal, _cards(request)
    await _at_panel(
        request, partial(panels.pick, person_id=request.person.id, deal=deal, cards=cards, on=on)
    )


async def open_menu(request: Request) -> None:
    found = re.fullmatch(rf"({'|'.join(Menu)})(?:-(\d)-(\d{{1,3}}))?", request.value)
    if found is None:
        raise Refused(Problem.OLD_BUTTON)
    step = partial(
        panels.open_menu,
        person_id=request.person.id,
        deal=_button_turn(request).deal,
        menu=Menu(found[1]),
        kind=int(found[2] or 0),
        page=int(found[3] or 0),
    )
    await _at_panel(request, step)


async def autopilot(request: Request) -> None:
    await _switch(request, turns.set_autopilot)


async def auto_pass(request: Request) -> None:
    if (on := switch_asked_for(request)) is None:
        raise Refused(Problem.OLD_BUTTON)
    await _at_panel(request, partial(turns.set_auto_pass, person_id=request.person.id, on=on))


async def undo(request: Request) -> None:
    position = int(request.value) if request.tap and request.value.isdecimal() else None
    await _at_panel(request, partial(practice.undo, person_id=request.person.id, position=position))


async def counter(request: Request) -> None:
    on = switch_asked_for(request)
    await _at_panel(request, partial(panels.set_counter, person_id=request.person.id, on=on))


async def say_phrase(request: Request) -> None:
    if request.value not in list(QuickPhrase):
        raise Refused(Problem.OLD_BUTTON)
    phrase = QuickPhrase(request.value)
    await _at_panel(request, partial(remarks.say, person_id=request.person.id, phrase=phrase))


async def mute(request: Request) -> None:
    person = request.person
    chosen = replace(person.settings, mute_phrases=switch_asked_for(request) is True)
    await request.transact(lambda tx: profiles.update_person(tx, person, settings=chosen))
    request.value = Menu.PLAYS
    await open_menu(request)


async def pause(request: Request) -> None:
    await _switch(request, breaks.set_pause)


def switch_asked_for(request: Request) -> bool | None:
    """`None` if it names no direction."""
    return _SWITCH.get(request.value.strip().lower())


async def _switch(
    request: Request, switch: Callable[[Table, float, int, bool | None, float], Table]
) -> None:
    on = switch_asked_for(request)
    await _at_panel(request, lambda t, now: switch(t, now, request.person.id, on, request.sent_at))


async def hand(request: Request) -> None:
    """In a group that allows it, the panel is an ephemeral reply. Otherwise it comes by DM."""
    person, table_id = request.person, request.table_id
    if request.needs_dm:
        await request.lead_to_dm(Tap(Verb.HAND, table_id))
        return
    ephemeral = request.chat is not None and request.capabilities.ephemeral_replies
    step = partial(panels.show_hand, person_id=person.id, afresh=not ephemeral)
    table = await request.change(step)
    if ephemeral and not await channel_panel.renew(request, table):
        await request.reply_privately(own_panel(request, table))


async def _at_panel(request: Request, step: Step) -> None:
    """Take a step for the sender, and see that their panel follows."""
    person, press = request.person, request.press
    pushed_up = request.chat is None and (
        request.event.leaves_message or request.outbox.has_temporary(request.here)
    )

    def step_and_repost(table: Table, now: float) -> Table:
        table = step(table, now)
        seat = table.seat_of(person.id)
        return table.with_new_panel(seat) if pushed_up and seat is not None else table

    if press and request.capabilities.free_edits and request.chat is None and not press.ephemeral:
        request.outbox.offer_free_edit(request.here, press.message_id, request.responder)
    try:
        table = await request.change(step_and_repost)
    except (Refused, RefusedMove):
        await _after_refusal(request)
        raise
    await _renew_ephemeral_panel(request, table)


async def _after_refusal(request: Request) -> None:
    """Someone who was away or on the web is plainly back, and their panel may be out of date."""
    table, person_id = await request.gate.get(request.table_id), request.person.id
    if table.ending or person_id not in table.members:
        return
    seat = table.members[person_id]
    back = seat.control is Control.AWAY or (seat.on_web and not request.event.place.web)
    if back and table.seat_of(person_id) is not None:
        table = await request.change(partial(panels.show_hand, person_id=person_id, afresh=False))
    if request.press and request.press.ephemeral and request.chat:
        await _renew_ephemeral_panel(request, table)


async def _renew_ephemeral_panel(request: Request, table: Table) -> None:
    """Delivery cannot reach an ephemeral panel, so the answer to each act renews it."""
    if request.event.place.web or await channel_panel.renew(request, table):
        return
    if request.press and request.press.ephemeral:
        done = notices.done(request.say)
        await request.replace_message(own_panel(request, table) if request.chat else done)
    elif table.people[request.person.id].dm_closed and request.capabilities.ephemeral_replies:
        await request.reply_privately(own_panel(request, table))


def _button_turn(request: Request) -> Turn:
    if request.turn is None:
        raise Refused(Problem.OLD_BUTTON)
    return request.turn


def _cards(request: Request) -> tuple[Card, ...]:
    try:
        return deck(4) if request.value == "all" else cards_in_value(request.value)
    except ValueError:
        raise Refused(Problem.OLD_BUTTON) from None
