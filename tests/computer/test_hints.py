from functools import cache

from bot.computer.hints import Hint, Why, explain, hint
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import Rules, combination
from bot.game.combinations import combinations_in
from bot.game.scoring import penalty_for
from tests.computer.positions import EVERY_RULES, decisions, leading, play, random_deal


def without(hand, move):
    return tuple(card for card in hand if card not in (move or ()))


@cache
def fewest_plays(hand, ranking):
    plays = (
        p
        for size in ranking.sizes
        for p in combinations_in(hand, size, ranking)
        if hand[0] in p.cards
    )
    return 1 + min(fewest_plays(without(hand, p), ranking) for p in plays) if hand else 0


def is_true(deal, move, why, number):
    """Judged with every hand face up."""
    view, rules = deal.on_turn(), deal.public.rules
    legal, top, rest = view.legal(), deal.public.top, without(view.hand, move)
    seats = set(range(rules.players)) - {view.seat}
    others = [deal.hands[seat] for seat in seats]

    def left(play):
        return fewest_plays(without(view.hand, play), rules.ranking)

    def unbeatable():
        after = deal.play(move)
        return not any(after.view(seat).plays() for seat in seats)

    def cost(cards):
        return penalty_for(rules, cards).points / len(cards)

    def weaker():
        return [play for play in view.plays() if move.beats(play)]

    return {
        Why.GOES_OUT: lambda: not rest,
        Why.ONLY_MOVE: lambda: legal == [move],
        Why.SAVES_CARDS: lambda: move is None and view.plays(),
        Why.SURE_WIN: lambda: unbeatable() and combination(rest, rules),
        Why.STOPS_LAST_CARD: lambda: not top and len(move) > min(map(len, others)) == 1,
        Why.UNBEATABLE: unbeatable,
        Why.CUTS_PENALTY: lambda: number == cost(rest) < cost(view.hand),
        Why.KEEPS_COMBINATIONS: lambda: min(map(left, weaker())) > left(move),
        Why.WEAKEST_ANSWER: lambda: top and not weaker(),
        Why.FEWEST_PLAYS: lambda: number == left(move) == min(map(left, legal)),
        Why.SHEDS_LOWEST: lambda: not top and view.hand[0] in move.cards,
        Why.JUDGEMENT: lambda: True,
    }[why]()


def test_every_reason_is_true_of_its_move():
    given = set()
    for rules in EVERY_RULES:
        *positions, _ = random_deal(rules, 7)
        for deal in positions:
            for move in deal.on_turn().legal()[-4:]:
                found = explain(deal.on_turn(), move)
                assert is_true(deal, *found), found
                given.add(found.why)
    assert given == set(Why) - {Why.BEST_ON_AVERAGE, Why.FOR_THE_MATCH}


def test_a_hint_is_the_hard_move():
    for deal in decisions(Rules(), 8)[::4]:
        assert hint(deal.on_turn()).move == choose(Level.HARD, deal.on_turn())


def test_guesses_are_the_reason_only_when_there_were_some():
    view, nine = leading("4C 7D 9C"), play("9C")
    assert explain(view, nine, guesses=100) == Hint(nine, Why.BEST_ON_AVERAGE, 100)
    assert explain(view, nine) == Hint(nine, Why.JUDGEMENT)
