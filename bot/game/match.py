"""A deal and a match. Both are frozen: a move yields a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from bot.game.cards import FOUR_OF_DIAMONDS, HAND_SIZE, Card, Hand, deck
from bot.game.refusals import IllegalMove, Reason
from bot.game.rules import Rules
from bot.game.scoring import Score, ends_match, score_deal, total
from bot.game.views import Move, PublicView, SeatView


@dataclass(frozen=True, slots=True)
class Deal:
    """One deal, hidden cards included. Give others `public` or a `view`, never this."""

    dealt: tuple[Hand, ...] = field(repr=False)
    hands: tuple[Hand, ...] = field(repr=False)
    public: PublicView

    @classmethod
    def begin(
        cls, rules: Rules, hands: Iterable[Iterable[Card]], leader: int | None = None
    ) -> "Deal":
        """Without a `leader`, ♦4 opens. Raises `ValueError` unless the hands share out the deck."""
        dealt = tuple(tuple(sorted(hand)) for hand in hands)
        check_hands(rules, dealt)
        opens_with_4d = leader is None
        if leader is None:
            leader = next(seat for seat, hand in enumerate(dealt) if FOUR_OF_DIAMONDS in hand)
        counts = (HAND_SIZE,) * rules.players
        return cls(dealt, dealt, PublicView(rules, leader, opens_with_4d, (), counts))

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat])

    def on_turn(self) -> SeatView:
        """The view of the seat to move. Raises `IllegalMove` once the deal is over."""
        turn = self.public.turn
        if turn is None:
            raise IllegalMove(Reason.DEAL_OVER)
        return self.view(turn)

    def play(self, cards: Iterable[Card] | None) -> "Deal":
        """Move for the seat on turn (`None` passes). Raises `IllegalMove`."""
        return self.after([self.on_turn().check(cards)])

    def after(self, moves: Sequence[Move]) -> "Deal":
        """The deal after moves that are already known to be legal."""
        played = {card for move in moves if move for card in move}
        hands = tuple(tuple(filterfalse(played.__contains__, hand)) for hand in self.hands)
        public = replace(
            self.public, moves=(*self.public.moves, *moves), counts=tuple(map(len, hands))
        )
        return Deal(self.dealt, hands, public)

    def rewound(self, moves: int) -> "Deal":
        """The deal as it stood after so many moves."""
        public = replace(self.public, moves=())
        return Deal(self.dealt, self.dealt, public).after(self.public.moves[:moves])


def check_hands(rules: Rules, hands: Sequence[Hand]) -> None:
    if len(hands) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(hands)}")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise ValueError(f"hand {seat} has {len(hand)} cards, not {HAND_SIZE}")
    cards = {card for hand in hands for card in hand}
    if len(cards) < HAND_SIZE * rules.players:
        raise ValueError("a card is dealt twice")
    if not cards.issubset(deck(rules.players)):
        raise ValueError("three players play without the 3s, 2s, aces and KH")


@dataclass(frozen=True, slots=True)
class Match:
    """The latest deal, and the score of every finished one (the latest too, once it is over)."""

    deal: Deal
    scores: tuple[Score, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, hands: Iterable[Iterable[Card]]) -> "Match":
        return cls(Deal.begin(rules, hands))

    @property
    def rules(self) -> Rules:
        return self.deal.public.rules

    @property
    def number(self) -> int:
        """Which deal the latest is, counting from 1."""
        return len(self.scores) + (self.deal.public.winner is None)

    @property
    def totals(self) -> Score:
        return total(self.rules, self.scores)

    @property
    def over(self) -> bool:
        return self.deal.public.winner is not None and ends_match(self.rules, self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        """Once the match is over, the seats that share the highest net."""
        return self.totals.leaders if self.over else ()

    def play(self, cards: Iterable[Card] | None) -> "Match":
        """Move for the seat on turn (`None` passes). Raises `IllegalMove`."""
        deal = self.deal.play(cards)
        if deal.public.winner is None:
            return Match(deal, self.scores)
        return Match(deal, (*self.scores, score_deal(self.rules, deal.public.counts)))

    def next_deal(self, hands: Iterable[Iterable[Card]]) -> "Match":
        """Raises `IllegalMove` once the match is over, and `ValueError` in mid-deal."""
        winner = self.deal.public.winner
        if winner is None:
            raise ValueError("the deal before is not finished")
        if self.over:
            raise IllegalMove(Reason.MATCH_OVER)
        leader = winner if self.rules.first_lead == "first_deal" else None
        return Match(Deal.begin(self.rules, hands, leader), self.scores)
