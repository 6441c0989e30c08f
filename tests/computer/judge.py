"""What the coach's sentences claim, checked by brute force with the rules and nothing else."""

import contextlib
from collections import Counter
from functools import cache, cached_property

from bot.game import IllegalMove, Kind, Rank, SeatView, combination
from bot.game.combinations import combinations_in
from bot.game.scoring import penalty_for


def without(hand, move):
    return tuple(card for card in hand if card not in (move or ()))


def plays_in(cards, ranking):
    return [play for size in ranking.sizes for play in combinations_in(cards, size, ranking)]


@cache
def fewest_plays(hand, ranking):
    plays = (play for play in plays_in(hand, ranking) if hand[0] in play.cards)
    return 1 + min(fewest_plays(without(hand, p), ranking) for p in plays) if hand else 0


def would_call_it(play, whole):
    """Whether a player could give `play` the name of `whole`: "my aces", "my flush in hearts"."""
    (rank, count), (own_rank, own_count) = (
        Counter(card.rank for card in each).most_common(1)[0] for each in (whole, play)
    )
    if whole.kind is Kind.FLUSH:
        return len(play) == 5 and {c.suit for c in play} == {c.suit for c in whole}
    if count == 1:
        return play.kind >= whole.kind and {c.rank for c in play} == {c.rank for c in whole}
    if len(whole) < 5:
        return sum(card.rank == rank for card in play) >= count
    return play.kind is whole.kind and own_rank == rank and own_count == count


class Judge:
    """Of the seat on turn in a deal."""

    def __init__(self, deal):
        self.deal, self.view, self.public = deal, deal.on_turn(), deal.public
        self.rules, self.hand = deal.public.rules, self.view.hand
        self.ranking, self.counts = self.rules.ranking, deal.public.counts
        self.height = self.ranking.height.__getitem__
        self.others = [seat for seat in range(self.rules.players) if seat != self.view.seat]
        self.unseen = tuple(card for seat in self.others for card in deal.hands[seat])
        self.unseen += _might_have_been_dealt(deal)

    @cached_property
    def unseen_plays(self):
        return plays_in(self.unseen, self.ranking)

    def rest(self, move):
        return without(self.hand, move)

    def left(self, move):
        return fewest_plays(self.rest(move), self.ranking)

    def answers(self, play, *, now=True):
        """All that anyone might hold. At a later lead nobody is locked out."""
        seats = [s for s in self.others if not (now and self.public.locked_out(s))]
        most = max((self.counts[seat] for seat in seats), default=0)
        return [each for each in self.unseen_plays if len(each) <= most and each.beats(play)]

    def wins_by_force(self, deal, play):
        if len(play) == len(deal.on_turn().hand):
            return True
        if self.answers(play, now=deal is self.deal):
            return False
        deal = deal.play(play)
        while deal.public.top:
            deal = deal.play(None)
        return any(self.wins_by_force(deal, each) for each in deal.on_turn().plays()[::-1])

    def might_hold(self, seat, card):
        """Whether all that the seat has done was legal, if this is its last card."""
        hand = {card}
        with contextlib.suppress(IllegalMove):
            for at in reversed(range(len(self.public.moves))):
                if self.public.seat_of(at) == seat:
                    hand |= set(self.public.moves[at] or ())
                    then = SeatView(self.public.rewound(at), seat, self.ranking.sort(hand))
                    then.check(self.public.moves[at])
            return True
        return False

    def ways_out(self, seat, move):
        """If those in between leave the play on top."""
        public = self.deal.play(move).public
        if not public.top:
            return 0
        players, owner = self.rules.players, public.seat_of(public.top_move)
        if (seat - public.turn) % players >= (owner - public.turn) % players:
            return 0
        able = (c for c in self.unseen if SeatView(public, seat, (c,)).plays())
        return sum(self.might_hold(seat, card) for card in able)

    def breaks(self, played, better, cards):
        whole = combination(cards, self.rules)
        stand_ins = (played, *plays_in(self.rest(played), self.ranking))
        return (
            set() < set(played) & set(whole) < set(whole) <= set(self.rest(better))
            and played.kind is not whole.kind
            and not any(would_call_it(each, whole) for each in stand_ins)
        )

    def rivals(self, play):
        higher = [each for each in self.unseen_plays if each.kind is play.kind and each.beats(play)]
        return len(higher) if len(play) == 1 else len({each.cards[0].rank for each in higher})

    def lesson_is_true(self, played, better, why):
        fault, cards, seat, figures = why
        both, top = (played, better), self.public.top
        rests = [self.rest(move) for move in both]
        penalties = [penalty_for(self.rules, rest) for rest in rests]
        nearly_out = seat in self.others and self.counts[seat] <= 4

        def fall(measure):
            return figures == tuple(map(measure, both)) and figures[0] > figures[1]

        def costs_more():
            return nearly_out and fall(lambda m: penalty_for(self.rules, self.rest(m)).points)

        def sure_leads(rest):
            held = plays_in(rest, self.ranking)
            return [each.cards for each in held if not self.answers(each, now=False)]

        def is_lone(card, rest):
            return [len(p) for p in plays_in(rest, self.ranking) if card in p.cards] == [1]

        def spends_high_cards():
            in_play = self.ranking.sort((*self.hand, *self.unseen))
            return (
                set() < set(cards) <= set(played) & set(rests[1])
                and set(cards) <= set(in_play[len(in_play) // 2 :])
                and all(
                    self.height(c) < self.height(cards[-1]) for c in without(better or (), played)
                )
            )

        return {
            "misses_going_out": lambda: rests[0] and not rests[1],
            "misses_sure_win": lambda: (
                self.wins_by_force(self.deal, better)
                and not (played and self.wins_by_force(self.deal, played))
            ),
            "lets_last_card_out": lambda: (
                self.counts[seat] == 1 and fall(lambda move: self.ways_out(seat, move))
            ),
            "stays_above_multiplier": lambda: (
                costs_more() and penalties[0].multiplier > penalties[1].multiplier
            ),
            "keeps_doubling_two": lambda: (
                costs_more()
                and penalties[0].twos > penalties[1].twos
                and any(card.rank is Rank.TWO for card in rests[0])
            ),
            "leaves_trick": lambda: (
                nearly_out and not played and set(top) <= set(self.deal.dealt[seat])
            ),
            "breaks_combination": lambda: self.breaks(played, better, cards),
            "spends_last_sure_lead": lambda: (
                not sure_leads(rests[0]) and cards in sure_leads(rests[1])
            ),
            "misses_sure_lead": lambda: (
                not self.answers(better) and (not played or self.answers(played))
            ),
            "leaves_more_plays": lambda: fall(self.left),
            "leads_too_few": lambda: (
                nearly_out and not top and len(played) <= self.counts[seat] < len(better)
            ),
            "spends_high_cards": spends_high_cards,
            "strands_cards": lambda: (
                cards and all(is_lone(c, rests[0]) and not is_lone(c, rests[1]) for c in cards)
            ),
            "easy_to_beat": lambda: self.answers(played) and fall(self.rivals),
            "weaker_kind": lambda: (
                played.kind < better.kind and set(self.answers(better)) < set(self.answers(played))
            ),
            "sheds_fewer": lambda: not top and fall(lambda move: len(self.rest(move))),
            "keeps_lowest": lambda: (
                cards == (min(self.hand, key=self.height),)
                and cards[0] in set(rests[0]) - set(rests[1])
            ),
            "overpays": lambda: (
                top and played.beats(better) and set(played) == set(cards) <= set(rests[1])
            ),
        }[fault]()

    def hint_is_true(self, move, why, number):
        legal, top, rest = self.view.legal(), self.public.top, self.rest(move)
        alternatives = [play for play in self.view.plays() if play != move]
        weaker = [play for play in alternatives if move and move.beats(play)]
        nearest = min(self.counts[seat] for seat in self.others)

        def cost(cards):
            return penalty_for(self.rules, cards).points / len(cards)

        def uses_a_better_card(other):
            differing = set(other) ^ set(move)
            return max(differing, key=self.height) in other.cards

        return {
            "goes_out": lambda: not rest,
            "only_move": lambda: legal == [move],
            "saves_cards": lambda: move is None and alternatives,
            "sure_win": lambda: not self.answers(move) and combination(rest, self.rules),
            "stops_last_card": lambda: not top and len(move) > nearest == 1,
            "unbeatable": lambda: not self.answers(move),
            "cuts_penalty": lambda: nearest <= 4 and number == cost(rest) < cost(self.hand),
            "keeps_combinations": lambda: weaker and min(map(self.left, weaker)) > self.left(move),
            "weakest_answer": lambda: (
                top and alternatives and not weaker and all(map(uses_a_better_card, alternatives))
            ),
            "fewest_plays": lambda: number == self.left(move) == min(map(self.left, legal)),
            "sheds_lowest": lambda: min(self.hand, key=self.height) in move.cards,
            "judgement": lambda: True,
        }[why]()


def _might_have_been_dealt(deal):
    """The undealt cards, apart from those below one that had to open."""
    rules, dealt = deal.public.rules, {card for hand in deal.dealt for card in hand}
    cards = rules.ranking.sort(rules.deck)
    start = cards.index(rules.ranking.sort(dealt)[0]) if deal.public.opens_with_4d else 0
    return tuple(card for card in cards[start:] if card not in dealt)
