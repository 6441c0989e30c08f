"""A deal and a match. Both are frozen: a move yields a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from bot.game.cards import Card, Hand
from bot.game.dealing import check_hands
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
        """Without a `leader`, the lowest card dealt opens. A false deal is a `ValueError`."""
        dealt = tuple(map(rules.ranking.sort, hands))
        check_hands(rules, dealt)
        lowest_opens = leader is None
        if leader is None:
            leader = min(range(len(dealt)), key=lambda seat: rules.ranking.height[dealt[seat][0]])
        counts = tuple(map(len, dealt))
        return cls(dealt, dealt, PublicView(rules, leader, lowest_opens, (), counts))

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

    def view(self, seat: int) -> SeatView:
        """The deal's view, with the scores so far."""
        return SeatView(self.deal.public, seat, self.deal.hands[seat], self.scores)

    def on_turn(self) -> SeatView:
        """Likewise. Raises `IllegalMove` once the deal is over."""
        return self.view(self.deal.on_turn().seat)

    def play(self, cards: Iterable[Card] | None) -> "Match":
        """Move for the seat on turn (`None` passes). Raises `IllegalMove`."""
        deal = self.deal.play(cards)
        if deal.public.winner is None:
            return Match(deal, self.scores)
        return Match(deal, (*self.scores, score_deal(self.rules, deal.hands)))

    def next_deal(self, hands: Iterable[Iterable[Card]]) -> "Match":
        """Raises `IllegalMove` once the match is over, and `ValueError` in mid-deal."""
        winner = self.deal.public.winner
        if winner is None:
            raise ValueError("the deal before is not finished")
        if self.over:
            raise IllegalMove(Reason.MATCH_OVER)
        leader = winner if self.rules.first_lead == "first_deal" else None
        return Match(Deal.begin(self.rules, hands, leader), self.scores)
