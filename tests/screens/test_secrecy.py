"""No screen depends on a card that its reader may not know."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.delivery import wanted
from bot.store.people import Preferences
from tests.strategies import PEOPLE, random_tables, rules


def rearranged(table, keeper, random):
    """The same table, with the unplayed cards of every seat but one shuffled among them."""
    deal = table.match.deal
    seats = [seat for seat in range(len(deal.hands)) if seat != keeper]
    hidden = [card for seat in seats for card in deal.hands[seat]]
    random.shuffle(hidden)
    hands, dealt = list(deal.hands), list(deal.dealt)
    for seat in seats:
        hands[seat] = tuple(sorted(hidden.pop() for _ in deal.hands[seat]))
        dealt[seat] = tuple(sorted({*deal.dealt[seat]} - {*deal.hands[seat]} | {*hands[seat]}))
        table = table.with_seat(seat, desk=replace(table.seats[seat].desk, picks=hands[seat][:2]))
    deal = replace(deal, hands=tuple(hands), dealt=tuple(dealt))
    return replace(table, match=replace(table.match, deal=deal))


def screens(table):
    """The panels in seat order, then the board."""
    return [wanted.live_screen(table, reader, 0, {}) for reader in wanted.readers(table, "test")]


@settings(max_examples=12)
@given(rules(longest=1).filter(lambda r: r.deals), st.integers(0, 2**32).map(Random), st.booleans())
def test_rearranging_the_hidden_cards_changes_nobody_elses_screen(rules, random, eager):
    people = [replace(p, settings=Preferences(play_only_move=eager)) for p in PEOPLE]
    for table in random_tables(rules, random, people):
        if table.on_turn is not None:
            before = screens(table)
            for reader in range(len(before)):
                assert screens(rearranged(table, reader, random))[reader] == before[reader]
