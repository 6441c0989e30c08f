"""What the table can see, what one seat can see, and so which moves are legal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.game.cards import FOUR_OF_DIAMONDS, Card, Hand
from bot.game.combinations import (
    Combination,
    answers_in,
    can_answer,
    combination,
    combinations_in,
)
from bot.game.refusals import IllegalMove, Reason
from bot.game.rules import Rules
from bot.game.scoring import Score

Move = Combination | None
"""A play, or `None` for a pass."""


class PassKind(Enum):
    """What a bystander can tell from a pass."""

    CHOSEN = auto()
    """Nothing: the seat may have had an answer."""
    UNABLE = auto()
    """The seat had no answer, since it would have had to play one."""
    LOCKED = auto()
    """Nothing: the seat had already passed in this trick, and was out of it."""


@dataclass(frozen=True, slots=True)
class PublicView:
    """All that a bystander knows of a deal."""

    rules: Rules
    leader: int
    """The seat that moved first."""
    opens_with_4d: bool
    """Whether the first play must hold the lowest card dealt: ♦4, in the default game."""
    moves: tuple[Move, ...]
    """Every turn so far. No seat is ever skipped, so a move's position tells whose it was."""
    counts: tuple[int, ...]

    def seat_of(self, move: int) -> int:
        return (self.leader + move) % self.rules.players

    @property
    def winner(self) -> int | None:
        return self.counts.index(0) if 0 in self.counts else None

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once the deal is over."""
        return None if 0 in self.counts else self.seat_of(len(self.moves))

    @property
    def top_move(self) -> int | None:
        """The position in `moves` of the play to beat, or `None` at a lead."""
        if 0 not in self.counts:
            for position in range(len(self.moves))[: -self.rules.players : -1]:
                if self.moves[position] is not None:
                    return position
        return None

    @property
    def top(self) -> Combination | None:
        """The play to beat, or `None` at a lead."""
        move = self.top_move
        return None if move is None else self.moves[move]

    @property
    def trick(self) -> range:
        """The positions in `moves` of the trick in progress, or of the one just won."""
        return range(self._lead_of(len(self.moves) - 1), len(self.moves))

    @property
    def opening_card(self) -> Card | None:
        """The card that the first play had to hold, unless the last winner led.

        Where some cards are undealt it is the leader's secret, and so `None`, until it is played.
        """
        if not self.opens_with_4d:
            return None
        if not self.rules.undealt:
            return self.rules.lowest_card
        return first.cards[0] if self.moves and (first := self.moves[0]) else None

    @property
    def unplayed(self) -> set[Card]:
        """The cards that may still be in a hand. With three or four players, they all are.

        With two, those below the opening card are left out, since they cannot have been dealt.
        """
        cards = set(self.rules.deck).difference(*filter(None, self.moves))
        return cards.difference(_below(self.opening_card, self.rules))

    def locked_out(self, seat: int) -> bool:
        """Whether the seat has passed in this trick, and so may not play until the next lead."""
        if not self.rules.pass_locks or self.top is None:
            return False
        return any(self.moves[at] is None for at in self.trick if self.seat_of(at) == seat)

    def pass_kind(self, position: int) -> PassKind:
        """Of the pass at this position in `moves`."""
        before = position - self.rules.players
        if self.rules.pass_locks and before > self._lead_of(position) and not self.moves[before]:
            return PassKind.LOCKED
        return PassKind.UNABLE if self.rules.must_beat else PassKind.CHOSEN

    def must_pass(self, seat: int) -> bool:
        """Whether anyone can see that the seat has no answer to the play on the table."""
        if (top := self.top) is None:
            return False
        ranking, held = self.rules.ranking, self.counts[seat]
        return self.locked_out(seat) or not can_answer(self.unplayed, top, ranking, held)

    def rewound(self, moves: int) -> "PublicView":
        """As it stood after so many moves."""
        counts = list(self.counts)
        for position, move in enumerate(self.moves[moves:], moves):
            counts[self.seat_of(position)] += len(move or ())
        return replace(self, moves=self.moves[:moves], counts=tuple(counts))

    def _lead_of(self, position: int) -> int:
        """Where the trick that holds this move began."""
        others = self.rules.players - 1
        starts = range(position, others, -1)
        return next((start for start in starts if not any(self.moves[start - others : start])), 0)


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat knows of a deal. Its methods answer as if it were that seat's turn."""

    public: PublicView
    seat: int
    hand: Hand
    scores: tuple[Score, ...] = ()
    """Of the match's finished deals, in a view that came from a `Match`."""

    @property
    def required_card(self) -> Card | None:
        """The card that this play must hold, if it opens the deal."""
        public = self.public
        if public.moves or not public.opens_with_4d:
            return None
        return public.opening_card or (self.hand[0] if self.seat == public.leader else None)

    @property
    def unseen(self) -> set[Card]:
        """The cards that another seat may hold. With two players, most of them are undealt."""
        lower = _below(self.required_card, self.public.rules)
        return self.public.unplayed.difference(self.hand, lower)

    @property
    def needs_4d(self) -> bool:
        return self.required_card == FOUR_OF_DIAMONDS

    @property
    def locked_out(self) -> bool:
        return self.public.locked_out(self.seat)

    @property
    def guards_last_card(self) -> bool:
        """Whether a single must be the highest card, because the next player holds just one."""
        public = self.public
        following = (self.seat + 1) % public.rules.players
        return public.rules.last_card_rule and public.counts[following] == 1

    def plays(self) -> list[Combination]:
        """The legal plays, by size and then weakest first."""
        top, ranking = self.public.top, self.public.rules.ranking
        if top is None:
            held = [play for n in ranking.sizes for play in combinations_in(self.hand, n, ranking)]
        else:
            held = [] if self.locked_out else answers_in(self.hand, top, ranking)
        if self.required_card or self.guards_last_card:
            return [play for play in held if self._broken_rule(play, top) is None]
        return held

    def legal(self) -> list[Move]:
        """The legal plays, then the pass if that is allowed."""
        plays: list[Move] = [*self.plays()]
        may_pass = not (self.public.rules.must_beat and plays) and self.public.top
        return [*plays, None] if may_pass else plays

    def check(self, cards: Iterable[Card] | None) -> Move:
        """The move that these cards make (`None` passes). Raises `IllegalMove`."""
        top = self.public.top
        if cards is None:
            if None in self.legal():
                return None
            raise IllegalMove(Reason.MUST_BEAT if top else Reason.LEADER_MUST_PLAY)
        tried = self.public.rules.ranking.sort(cards)
        if self.locked_out:
            raise IllegalMove(Reason.LOCKED_OUT, tried)
        if len(set(tried).intersection(self.hand)) < len(tried):
            raise IllegalMove(Reason.NOT_IN_HAND, tried)
        play = combination(tried, self.public.rules)
        reason = self._broken_rule(play, top) if play else Reason.NOT_A_COMBINATION
        if reason:
            raise IllegalMove(reason, tried)
        return play

    def _broken_rule(self, play: Combination, top: Combination | None) -> Reason | None:
        if (required := self.required_card) and required not in play.cards:
            return Reason.MUST_INCLUDE_4D if self.needs_4d else Reason.MUST_INCLUDE_LOWEST
        if top and not play.beats(top):
            return Reason.TOO_LOW if len(play) == len(top) else Reason.WRONG_SIZE
        if len(play) == 1 and self.guards_last_card and play.cards[0] != self.hand[-1]:
            return Reason.MUST_PLAY_HIGHEST
        return None


def _below(card: Card | None, rules: Rules) -> Hand:
    return rules.ranking.cards[: rules.ranking.height[card]] if card else ()
