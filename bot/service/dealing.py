"""The steps that may begin a deal, given freshly shuffled cards."""

import secrets

from bot.game import Rules, deal_out
from bot.game.cards import Hand
from bot.tables import scripts, seating
from bot.tables.contest import Actor
from bot.tables.participants import Chat, Person
from bot.tables.table import Table


def shuffled_hands(rules: Rules, first: int) -> tuple[Hand, ...]:
    cards = list(rules.deck)
    secrets.SystemRandom().shuffle(cards)
    return deal_out(cards, first, rules)


def start(table: Table, now: float, actor: Actor) -> Table:
    """The match, or for someone alone its next deal."""
    if table.awaits_next_deal and actor.person_id in table.members:
        return next_deal(table, now)
    return seating.start(_reseeded(table), now, actor, _hands_for(table))


def join(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    """The last player to come back starts a rematch."""
    table = seating.join(table, now, person, chat)
    return first_deal(table, now) if seating.all_back(table) else table


def first_deal(table: Table, now: float) -> Table:
    return seating.first_deal(_reseeded(table), now, _hands_for(table))


def next_deal(table: Table, now: float) -> Table:
    return seating.next_deal(_reseeded(table), now, _hands_for(table))


def _reseeded(table: Table) -> Table:
    return table.with_dealt(wait_seed=secrets.token_hex(8))


def _hands_for(table: Table) -> tuple[Hand, ...]:
    """The first card goes to the last winner, or else the host."""
    if scripts.is_scripted(table):
        return scripts.next_hands(table)
    winner = table.match.deal.public.winner if table.match else None
    return shuffled_hands(table.options.rules, winner or 0)
