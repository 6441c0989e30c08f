"""What the table can see, what one seat can see, and so which moves are legal."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game.cards import FOUR_OF_DIAMONDS, Card, Hand
from bot.game.combinations import SIZES, Combination, combination, combinations_in
from bot.game.refusals import IllegalMove, Reason
from bot.game.rules import Rules

Move = Combination | None
"""A play, or `None` for a pass."""


@dataclass(frozen=True, slots=True)
class PublicView:
    """All that a bystander knows of a deal."""

    rules: Rules
    leader: int
    """The seat that moved first."""
    opens_with_4d: bool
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
        others = self.rules.players - 1
        for start in range(len(self.moves) - 1, others, -1):
            if not any(self.moves[start - others : start]):
                return range(start, len(self.moves))
        return range(len(self.moves))


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat knows of a deal. Its methods answer as if it were that seat's turn."""

    public: PublicView
    seat: int
    hand: Hand

    @property
    def needs_4d(self) -> bool:
        return self.public.opens_with_4d and not self.public.moves

    @property
    def guards_last_card(self) -> bool:
        """Whether a single must be the highest card, because the next player holds just one."""
        public = self.public
        following = (self.seat + 1) % public.rules.players
        return public.rules.last_card_rule and public.counts[following] == 1

    def plays(self) -> list[Combination]:
        """The legal plays, by size and then weakest first."""
        top = self.public.top
        if top is None:
            held = [play for size in SIZES for play in combinations_in(self.hand, size)]
        else:
            held = [play for play in combinations_in(self.hand, len(top)) if play.beats(top)]
        if self.needs_4d or self.guards_last_card:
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
        tried = tuple(sorted(cards))
        if len(set(tried).intersection(self.hand)) < len(tried):
            raise IllegalMove(Reason.NOT_IN_HAND, tried)
        play = combination(tried)
        reason = self._broken_rule(play, top) if play else Reason.NOT_A_COMBINATION
        if reason:
            raise IllegalMove(reason, tried)
        return play

    def _broken_rule(self, play: Combination, top: Combination | None) -> Reason | None:
        if self.needs_4d and FOUR_OF_DIAMONDS not in play.cards:
            return Reason.MUST_INCLUDE_4D
        if top and not play.beats(top):
            return Reason.TOO_LOW if len(play) == len(top) else Reason.WRONG_SIZE
        if len(play) == 1 and self.guards_last_card and play.cards[0] != self.hand[-1]:
            return Reason.MUST_PLAY_HIGHEST
        return None
