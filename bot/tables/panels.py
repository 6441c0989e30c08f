"""What a player does on their panel short of moving: browsing, picking cards and saying phrases."""

from dataclasses import replace

from bot.game import Card
from bot.tables import abilities, turns
from bot.tables.mode import Ability
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Menu
from bot.tables.table import QuickPhrase, Remark, Table, Turn

SECONDS_BETWEEN_PHRASES = 15
"""For one player."""


def show_hand(table: Table, now: float, person_id: int, *, afresh: bool) -> Table:
    seat = table.require_seat(person_id)
    table = turns.note_activity(table, seat, now)
    return table.with_new_panel(seat) if afresh else table


def open_menu(
    table: Table, now: float, person_id: int, deal: int, menu: Menu, kind: int = 0, page: int = 0
) -> Table:
    seat = _seat_in_deal(table, person_id, deal)
    return turns.note_activity(table, seat, now).with_panel(seat, menu=menu, kind=kind, page=page)


def set_counter(table: Table, now: float, person_id: int, on: bool | None) -> Table:
    """`None` switches over. It stays as it is set for the rest of the match."""
    seat = abilities.require(table, person_id, Ability.COUNTER)
    panel = table.seats[seat].panel
    menu = Menu.PLAYS if panel.menu is Menu.CONTROLS else panel.menu
    return turns.note_activity(table, seat, now).with_panel(
        seat, counter=not panel.counter if on is None else on, menu=menu
    )


def pick(
    table: Table, now: float, person_id: int, deal: int, cards: tuple[Card, ...], *, on: bool
) -> Table:
    """Taps say which way they set a card, so quick or repeated ones never undo each other."""
    seat = _seat_in_deal(table, person_id, deal)
    picks = set(table.seats[seat].panel.picks)
    picks = picks.union(cards) if on else picks.difference(cards)
    held = tuple(sorted(picks.intersection(table.require_match().deal.hands[seat])))
    return turns.note_activity(table, seat, now).with_panel(seat, menu=Menu.PICK, picks=held)


def play_picks(
    table: Table, now: float, person_id: int, turn: Turn, shown: tuple[Card, ...]
) -> Table:
    """Play what the button showed, unless later taps have changed the picks."""
    view = turns.view_on_turn(table, person_id, turn)
    if table.seats[view.seat].panel.picks != shown:
        raise Refused(Problem.PICKS_CHANGED)
    if not shown:
        raise Refused(Problem.NOTHING_PICKED)
    return turns.play(table, now, person_id, shown, turn)


def _seat_in_deal(table: Table, person_id: int, deal: int) -> int:
    seat = table.require_seat(person_id)
    if table.require_match().number != deal:
        raise Refused(Problem.OLD_TURN)
    return seat


def suspend_dm(table: Table, now: float, person_id: int) -> Table:
    """Until the next deal, call them in their chat as if their DM were closed."""
    return table.with_member(person_id, dm_suspended=True)


def say(table: Table, now: float, person_id: int, phrase: QuickPhrase) -> Table:
    """A quick phrase, which replaces their last."""
    seat = table.require_seat(person_id)
    table.require_match()
    if any(each.seat == seat and now < each.at + SECONDS_BETWEEN_PHRASES for each in table.remarks):
        raise Refused(Problem.PHRASE_TOO_SOON)
    others = (each for each in table.remarks if each.seat != seat)
    table = replace(table, remarks=(*others, Remark(seat, phrase, now, len(table.seats))))
    return turns.note_activity(table, seat, now).with_panel(seat, menu=Menu.PLAYS)
