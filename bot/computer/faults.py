"""Why one move is worse than another: a fact that holds of the first and not of the second.

Each is checked against the player's view alone, so none is hindsight.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.computer.fewest_plays import FewestPlays
from bot.computer.sure_plays import is_unbeatable, sure_finishes
from bot.game import Card, Combination, Kind, Move, SeatView
from bot.game.cards import Hand
from bot.game.combinations import combinations_in
from bot.game.scoring import penalty_for

NEARLY_OUT = 4
"""The most cards with which an opponent is a threat."""
MOST_ABOVE_A_HIGH_CARD = 4
"""Of the unseen cards."""


class Fault(StrEnum):
    """`reasons` chooses among those that are true. The values are stored, and printed as JSON."""

    MISSES_GOING_OUT = "misses_going_out"
    """The better move empties the hand."""
    MISSES_SURE_WIN = "misses_sure_win"
    """Only the better move begins a series of plays that nobody can interrupt."""
    LETS_LAST_CARD_OUT = "lets_last_card_out"
    """`seat` holds one card. The figures count the cards that it could be and could go out with."""
    STAYS_ABOVE_MULTIPLIER = "stays_above_multiplier"
    """`seat` is nearly out, and only the better move lowers the multiplier: the penalties."""
    KEEPS_DOUBLING_TWO = "keeps_doubling_two"
    """Likewise, for 2s that double the penalty."""
    LEAVES_TRICK = "leaves_trick"
    """It passes on a play by `seat`, who is nearly out."""
    BREAKS_COMBINATION = "breaks_combination"
    """It takes part of `cards` for another kind of play, and leaves nothing to stand in."""
    SPENDS_LAST_SURE_LEAD = "spends_last_sure_lead"
    """It leaves no play that nobody can beat. The better move keeps `cards`, which is one."""
    MISSES_SURE_LEAD = "misses_sure_lead"
    """Nobody can beat the better move. This one is a pass, or can be beaten."""
    LEAVES_MORE_PLAYS = "leaves_more_plays"
    """The figures are the fewest plays that the rest of the hand divides into."""
    LEADS_TOO_FEW = "leads_too_few"
    """`seat` is nearly out, with enough cards to answer this lead but not the better one."""
    SPENDS_HIGH_CARDS = "spends_high_cards"
    """It uses more of the highest cards still in play. The better move keeps `cards` for lower."""
    STRANDS_CARDS = "strands_cards"
    """It leaves more cards that are not high and fit no combination, `cards` among them."""
    EASY_TO_BEAT = "easy_to_beat"
    """At least twice as many unseen singles, or ranks of sets, beat it. The figures count them."""
    WEAKER_KIND = "weaker_kind"
    """The better move is a higher kind of five, and some unseen five beats only this one."""
    SHEDS_FEWER = "sheds_fewer"
    """It leads fewer cards, and saves no play by that. The figures are the cards left."""
    KEEPS_LOWEST = "keeps_lowest"
    """Only the better move sheds the lowest card in the hand, which is `cards`."""
    OVERPAYS = "overpays"
    """The better move answers with a lower rank, and keeps `cards`."""
    UNEXPLAINED = "unexplained"
    """None of the above is true."""


class Explanation(NamedTuple):
    fault: Fault
    cards: Hand = ()
    seat: int | None = None
    figures: tuple[int, ...] = ()
    """What the fault measures, if anything: for the move played, and then for the better one."""


def explain(view: SeatView, played: Move, better: Move) -> Explanation:
    return next(faults(view, played, better), Explanation(Fault.UNEXPLAINED))


def faults(view: SeatView, played: Move, better: Move) -> Iterator[Explanation]:
    """All that are true of two legal moves, the most telling first."""
    moves = _Comparison(view, played, better)
    checks = (
        *(moves.missed_win, moves.last_card, moves.penalty, moves.left_trick),
        *(moves.costly_break, moves.sure_leads, moves.more_plays, moves.short_lead),
        *(moves.high_cards, moves.split_set, moves.stranded, moves.too_weak),
        *(moves.sheds_fewer, moves.too_high),
    )
    return filter(None, (check() for check in checks))


class _Comparison:
    def __init__(self, view: SeatView, played: Move, better: Move) -> None:
        self.view, self.played, self.better = view, played, better
        self.public = public = view.public
        self.ranking = public.rules.ranking
        self.unseen = self.ranking.sort(view.unseen)
        self.fewest = FewestPlays(view.hand, self.ranking)
        players = public.rules.players
        self.others = [(view.seat + step) % players for step in range(1, players)]
        """In the order in which they play."""
        self.nearest = min(self.others, key=public.counts.__getitem__)

    def missed_win(self) -> Explanation | None:
        if not self._rest(self.better):
            return Explanation(Fault.MISSES_GOING_OUT)
        winning = list(sure_finishes(self.view))
        missed = self.better in winning and self.played not in winning
        return Explanation(Fault.MISSES_SURE_WIN) if missed else None

    def last_card(self) -> Explanation | None:
        for seat in self.others:
            if self.better and self.public.counts[seat] == 1 and not self.public.locked_out(seat):
                figures = self._ways_out(seat, self.played), self._ways_out(seat, self.better)
                if figures[0] > figures[1]:
                    return Explanation(Fault.LETS_LAST_CARD_OUT, seat=seat, figures=figures)
        return None

    def _ways_out(self, seat: int, move: Move) -> int:
        top = move or self.public.top
        if move is None and self.others.index(seat) >= self.others.index(self._top_seat()):
            return 0  # The play on the table is their own, or they have already let it go.
        if top is None or len(top) > 1 or not self._rest(move):
            return 0
        return sum(self._may_hold(seat, card) for card in self._unseen_above(top.cards[0]))

    def _may_hold(self, seat: int, last_card: Card) -> bool:
        """Unless it would have forbidden one of the seat's passes or singles."""
        hand = {last_card}
        for position, move in reversed(list(enumerate(self.public.moves))):
            if self.public.seat_of(position) != seat:
                continue
            hand.update(move or ())
            then = SeatView(self.public.rewound(position), seat, self.ranking.sort(hand))
            if move is None and self.public.rules.must_beat and then.plays():
                return False
            if move and len(move) == 1 and then.guards_last_card and then.hand[-1] not in move:
                return False
        return True

    def penalty(self) -> Explanation | None:
        played, better = (
            penalty_for(self.public.rules, self._rest(move)) for move in (self.played, self.better)
        )
        if self.public.counts[self.nearest] > NEARLY_OUT or played.points <= better.points:
            return None
        figures = played.points, better.points
        if played.multiplier > better.multiplier:
            return Explanation(Fault.STAYS_ABOVE_MULTIPLIER, seat=self.nearest, figures=figures)
        if played.twos > better.twos:
            return Explanation(Fault.KEEPS_DOUBLING_TWO, seat=self.nearest, figures=figures)
        return None

    def left_trick(self) -> Explanation | None:
        if self.played is None and self.public.counts[seat := self._top_seat()] <= NEARLY_OUT:
            return Explanation(Fault.LEAVES_TRICK, seat=seat)
        return None

    def costly_break(self) -> Explanation | None:
        """Of a combination that belongs to a shortest way of playing out the hand."""
        if not (self.played and self.fewest.is_quick):
            return None
        if self._plays_in_all(self.played) <= self._plays_in_all(self.better):
            return None
        fewest = self.fewest.without(self.better)
        for whole in self._broken():
            if self.fewest.without([*(self.better or ()), *whole]) < fewest:
                return Explanation(Fault.BREAKS_COMBINATION, whole.cards)
        return None

    def split_set(self) -> Explanation | None:
        """Of a pair or a triple, where the better move splits none."""
        if {c.rank for c in self.better or ()} & {c.rank for c in self._rest(self.better)}:
            return None
        whole = next((each for each in self._broken() if len(each) < 5), None)
        return Explanation(Fault.BREAKS_COMBINATION, whole.cards) if whole else None

    def _broken(self) -> Iterator[Combination]:
        """Those that only the better move keeps, the longest and strongest first."""
        if (played := self.played) is None:
            return
        rest = self._rest(played)
        for whole in reversed(self._combinations(self.better)):
            in_part = 0 < len(set(played).intersection(whole)) < len(whole)
            # To play one flush rather than another is a choice between them, and breaks nothing.
            chosen_instead = played.kind is whole.kind or _has_one_like(played.cards, whole)
            if in_part and not chosen_instead and not _has_one_like(rest, whole):
                yield whole

    def sure_leads(self) -> Explanation | None:
        if (kept := self._sure_lead(self.better)) and not self._sure_lead(self.played):
            return Explanation(Fault.SPENDS_LAST_SURE_LEAD, kept.cards)
        if self._wins_trick(self.better) and not self._wins_trick(self.played):
            return Explanation(Fault.MISSES_SURE_LEAD)
        return None

    def _sure_lead(self, move: Move) -> Combination | None:
        held = self._combinations(move)
        return next((each for each in held if is_unbeatable(self.view, each, now=False)), None)

    def _wins_trick(self, move: Move) -> bool:
        return move is not None and is_unbeatable(self.view, move)

    def more_plays(self) -> Explanation | None:
        if not self.fewest.is_quick:
            return None
        figures = self.fewest.without(self.played), self.fewest.without(self.better)
        more = figures[0] > figures[1]
        return Explanation(Fault.LEAVES_MORE_PLAYS, figures=figures) if more else None

    def short_lead(self) -> Explanation | None:
        held = self.public.counts[self.nearest]
        if self.public.top or held > NEARLY_OUT or self._wins_trick(self.played):
            return None
        too_few = len(self.played or ()) <= held < len(self.better or ())
        return Explanation(Fault.LEADS_TOO_FEW, seat=self.nearest) if too_few else None

    def high_cards(self) -> Explanation | None:
        played, better = (
            [card for card in move or () if self._is_high(card)]
            for move in (self.played, self.better)
        )
        kept = tuple(card for card in played if card not in better)
        if len(played) <= len(better):
            return None
        # Beside a strong hand, a card can be above all that are unseen and still be low.
        lower_half = self.ranking.sort(self.public.unplayed)[: len(self.public.unplayed) // 2]
        highest = self.ranking.sort(set(self.played or ()) ^ set(self.better or ()))[-1]
        saves = highest in kept and kept[0] not in lower_half
        return Explanation(Fault.SPENDS_HIGH_CARDS, kept) if saves else None

    def stranded(self) -> Explanation | None:
        played, better = self._lone_cards(self.played), self._lone_cards(self.better)
        extra = tuple(card for card in played if card not in better)
        return Explanation(Fault.STRANDS_CARDS, extra) if len(played) > len(better) else None

    def _lone_cards(self, move: Move) -> list[Card]:
        joined = {card for each in self._combinations(move) if len(each) > 1 for card in each}
        return [card for card in self._rest(move) if not (card in joined or self._is_high(card))]

    def too_weak(self) -> Explanation | None:
        played, better = self.played, self.better
        if not (played and better and len(played) == len(better) and better.beats(played)):
            return None
        if self._wins_trick(played):
            return None
        if len(played) == 5:
            weaker = played.kind is not better.kind and self._fits_between(played, better)
            return Explanation(Fault.WEAKER_KIND) if weaker else None
        figures = self._rivals(played), self._rivals(better)
        easy = figures[0] >= max(1, 2 * figures[1])
        return Explanation(Fault.EASY_TO_BEAT, figures=figures) if easy else None

    def _fits_between(self, low: Combination, high: Combination) -> bool:
        # The unseen cards make thousands of fives, which would swell the cache.
        fives = combinations_in.__wrapped__(self.unseen, 5, self.ranking)
        return any(each.beats(low) and not each.beats(high) for each in fives)

    def _rivals(self, play: Combination) -> int:
        """Sets of one rank count once."""
        held = combinations_in(self.unseen, len(play), self.ranking)
        higher = [each for each in held if each.beats(play)]
        return len(higher) if len(play) == 1 else len({each.cards[0].rank for each in higher})

    def sheds_fewer(self) -> Explanation | None:
        figures = len(self._rest(self.played)), len(self._rest(self.better))
        if self.public.top or figures[0] <= figures[1] or not self.fewest.is_quick:
            return None
        saves_a_play = self.fewest.without(self.played) < self.fewest.without(self.better)
        return None if saves_a_play else Explanation(Fault.SHEDS_FEWER, figures=figures)

    def too_high(self) -> Explanation | None:
        played, better, lowest = self.played, self.better, self.view.hand[0]
        if better and lowest in better.cards and lowest.rank not in {c.rank for c in played or ()}:
            return Explanation(Fault.KEEPS_LOWEST, (lowest,))
        if not (self.public.top and played and better and len(played) == len(better) < 5):
            return None
        dearer = played.beats(better) and played.cards[0].rank != better.cards[0].rank
        return Explanation(Fault.OVERPAYS, played.cards) if dearer else None

    def _rest(self, move: Move) -> Hand:
        return tuple(card for card in self.view.hand if card not in (move or ()))

    def _combinations(self, move: Move) -> list[Combination]:
        """Every play in the hand that a move leaves, by size and then weakest first."""
        rest, ranking = self._rest(move), self.ranking
        return [each for size in ranking.sizes for each in combinations_in(rest, size, ranking)]

    def _plays_in_all(self, move: Move) -> int:
        return self.fewest.without(move) + (move is not None)

    def _top_seat(self) -> int:
        return self.public.seat_of(self.public.top_move or 0)

    def _unseen_above(self, card: Card) -> list[Card]:
        height = self.ranking.height
        return [other for other in self.unseen if height[other] > height[card]]

    def _is_high(self, card: Card) -> bool:
        """Late in a deal, so few are unseen that a low card would pass on that count alone."""
        return len(self._unseen_above(card)) <= min(MOST_ABOVE_A_HIGH_CARD, len(self.unseen) // 4)


def _has_one_like(cards: Hand, play: Combination) -> bool:
    """Whether some of these cards would do as well: the same run, suit, or set of a rank."""
    held, middle = Counter(card.rank for card in cards), play.cards[len(play) // 2]
    suited = {card.rank for card in cards if card.suit == middle.suit}
    ranks = {card.rank for card in play}
    match play.kind:
        case Kind.STRAIGHT:
            return ranks <= held.keys()
        case Kind.FLUSH:
            return len(suited) >= 5
        case Kind.STRAIGHT_FLUSH:
            return 5 in Counter(card.suit for card in cards if card.rank in ranks).values()
        case Kind.FULL_HOUSE:
            pairs = sum(count >= 2 for count in held.values())
            return len(cards) >= 5 and held[middle.rank] >= (3 if pairs >= 2 else 4)
        case Kind.FOUR_WITH_ONE:
            return held[middle.rank] == 4 and len(cards) >= 5
        case _:
            return held[middle.rank] >= len(play)
