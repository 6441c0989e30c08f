"""Each reason has a position that triggers it, and a near miss that does not."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from bot.computer.faults import Explanation, Fault, explain, faults
from bot.computer.review import Lesson, Severity
from bot.game import PublicView, Rules, SeatView, combination, from_codes
from bot.languages import Language
from bot.screens.fault_sentences import reason
from tests.computer.judge import would_call_it
from tests.computer.positions import EVERY_RULES, TAIWAN, decisions, play

FREE = Rules(ranks="2_high", must_beat=False, last_card_rule=False)


class Case(NamedTuple):
    """Seat 0 is on turn. The last seat has played any `top`."""

    hand: str
    played: str
    better: str
    top: str = ""
    counts: tuple[int, ...] = (9, 9, 9)
    gone: str = ""
    rules: Rules = FREE

    def read(self):
        rules, hand = self.rules, self.rules.ranking.sort(from_codes(self.hand))
        moves = [combination([card], rules) for card in from_codes(self.gone)]
        moves += [None] * (rules.players - 1) * bool(moves)
        moves += [play(self.top, rules)] * bool(self.top)
        counts = (len(hand), *self.counts)
        public = PublicView(rules, -len(moves) % rules.players, False, tuple(moves), counts)
        view = SeatView(public, 0, hand)
        compared = [play(codes, rules) if codes else None for codes in (self.played, self.better)]
        assert all(move in view.legal() for move in compared)
        return view, *compared


def says(fault, cards="", seat=None, figures=()):
    return Explanation(fault, FREE.ranking.sort(from_codes(cards)), seat, figures)


TEN_CARDS = "3D 4C 5H 5S 8D 9C JH QS KD KC"
# What is said, where, and the least change that makes it untrue.
CASES = [
    (says(Fault.MISSES_GOING_OUT), Case("5D 5C", "5D", "5D 5C"), {"hand": "5D 5C 9H"}),
    (says(Fault.MISSES_SURE_WIN), Case("5D 2S", "5D", "2S"), {"hand": "5D 2H", "better": "2H"}),
    (
        says(Fault.LETS_LAST_CARD_OUT, seat=2, figures=(7, 0)),
        Case("3D 7C 7D KS AD", "KS", "7C 7D", counts=(9, 1, 9)),
        {"counts": (9, 2, 9)},
    ),
    (
        says(Fault.LETS_LAST_CARD_OUT, seat=1, figures=(7, 3)),
        Case("3D 4C 2D", "", "2D", top="KS", counts=(1, 9, 9)),
        {"counts": (9, 9, 1)},
    ),
    (
        says(Fault.STAYS_ABOVE_MULTIPLIER, seat=1, figures=(30, 16)),
        Case(TEN_CARDS, "", "5H 5S", top="4D 4H", counts=(4, 9, 9)),
        {"counts": (5, 9, 9)},
    ),
    (
        says(Fault.STAYS_ABOVE_MULTIPLIER, seat=1, figures=(30, 18)),
        Case(TEN_CARDS, "", "8D", top="7D", counts=(4, 9, 9)),
        {"hand": TEN_CARDS + " AD"},
    ),
    (
        says(Fault.KEEPS_DOUBLING_TWO, seat=3, figures=(4, 2)),
        Case("3D 9C 2D", "9C", "2D", top="7D", counts=(9, 9, 2), rules=TAIWAN),
        {"rules": replace(TAIWAN, twos="none")},
    ),
    (
        says(Fault.LEAVES_TRICK, seat=3),
        Case("3D 9C 9H", "", "9C", top="7D", counts=(9, 9, 2)),
        {"counts": (2, 9, 9)},
    ),
    (
        says(Fault.BREAKS_COMBINATION, "4D 5C 6H 7S 8D"),
        Case("4D 5C 6H 7S 8D JC", "8D", "JC", top="7D"),
        {"hand": "4D 5C 6H 7S 8D 8C JC JH"},
    ),
    (
        says(Fault.BREAKS_COMBINATION, "8D 8C"),
        Case("3D 8D 8C 9H", "8D", "", top="7D"),
        {"hand": "3D 8D 9H"},
    ),
    (
        says(Fault.SPENDS_LAST_SURE_LEAD, "2S"),
        Case("3D 4C 9H 2S", "2S", "9H", top="7D"),
        {"hand": "3D 4C 9H AS 2S", "gone": "2D 2C 2H"},
    ),
    (
        says(Fault.MISSES_SURE_LEAD),
        Case("3D 4C 9H AH AS", "", "AH AS", top="7D 7C", gone="2D 2C 2H"),
        {"gone": "2D 2C"},
    ),
    (
        says(Fault.LEAVES_MORE_PLAYS, figures=(3, 2)),
        Case("3D 4C 9H", "", "9H", top="7D"),
        {"hand": "3D 4C 9H 9S"},
    ),
    (
        says(Fault.LEADS_TOO_FEW, seat=2),
        Case("3D 6C 6H 6S 9H", "3D", "6C 6H 6S", counts=(9, 2, 9)),
        {"counts": (9, 3, 9)},
    ),
    (
        says(Fault.SPENDS_HIGH_CARDS, "AS"),
        Case("3D 9H AS", "AS", "9H", top="7D"),
        {"hand": "3D 9H AH", "played": "AH"},
    ),
    (
        says(Fault.STRANDS_CARDS, "4C"),
        Case("4C 6H 6S 9H", "6H 6S", "4C"),
        {"played": "9H"},
    ),
    (
        says(Fault.EASY_TO_BEAT, figures=(23, 8)),
        Case("3D 9S KS", "9S", "KS", top="7D"),
        {"hand": "3D 9S JS", "better": "JS"},
    ),
    (
        says(Fault.WEAKER_KIND),
        Case("3D 4D 5D 6D 7C 9D", "3D 4D 5D 6D 7C", "3D 4D 5D 6D 9D"),
        {"counts": (4, 4, 4)},
    ),
    (
        says(Fault.SHEDS_FEWER, figures=(5, 2)),
        Case("4C 4H 6D 6H 6S JD JC", "JD JC", "4C 4H 6D 6H 6S"),
        {"hand": "4C 4H 5C 6D 6H 6S 7D 8D JD JC 3S", "played": "JD JC"},
    ),
    (
        says(Fault.KEEPS_LOWEST, "4C"),
        Case("4C 6H 9H", "6H", "4C"),
        {"hand": "3D 4C 6H 9H"},
    ),
    (
        says(Fault.OVERPAYS, "JS"),
        Case("3D 9H JS", "JS", "9H", top="7D"),
        {"hand": "3D JH JS", "better": "JH"},
    ),
]


def test_every_reason_has_a_case():
    assert {said.fault for said, _, _ in CASES} == set(Fault) - {Fault.UNEXPLAINED}


@pytest.mark.parametrize(("said", "case", "change"), CASES, ids=[c[0].fault for c in CASES])
def test_a_reason_is_given_where_it_is_true_and_not_for_a_near_miss(said, case, change):
    view, played, better = case.read()
    assert explain(view, played, better) == said
    assert said.fault not in {each.fault for each in faults(*case._replace(**change).read())}
    assert said not in list(faults(view, better, played))

    lesson, names = Lesson(0, played, better, 1, Severity.SLIP, said), ["Ann", "Bo", "Cai", "Dee"]
    for say in Language:
        sentence = reason(lesson, view.public, names, "taiwan", say)
        assert all(str(figure) in sentence for figure in said.figures)
        assert all(card.rank.label in sentence for card in said.cards)
        assert [name for name in names if name in sentence] == names[said.seat or 4 :][:1]


@pytest.mark.parametrize(
    "case",
    [
        Case("4D 5C 6H 7S 8D AD AC AH AS KC", "4D AD AC AH AS", "4D 5C 6H 7S 8D"),
        Case("5D 5C QD QC 2D 2C 2H", "2D 2C 2H 5D 5C", "5D 5C"),
        Case("4D 4C AD AC AH", "AD AC", "4D 4C"),
        Case("3D 5D 7D 9D JD KD 3C", "3D 5D 7D 9D JD", "3D 3C"),
        Case("4D 4C QD QC QH QS", "4D 4C QD QC QH", "4D 4C"),
    ],
)
def test_a_play_is_never_said_to_break_up_its_own_like(case):
    view, played, better = case.read()
    for why in faults(view, played, better):
        if why.fault is Fault.BREAKS_COMBINATION:
            whole = combination(why.cards, FREE)
            assert whole.kind is not played.kind
            assert not would_call_it(played, whole)


def test_the_figures_for_a_pair_are_said_to_count_ranks():
    view, played, better = Case("3D 9D 9C KD KC", "9D 9C", "KD KC", top="7D 7C").read()
    why = next(each for each in faults(view, played, better) if each.fault is Fault.EASY_TO_BEAT)
    lesson = Lesson(0, played, better, 1, Severity.SLIP, why)
    said = reason(lesson, view.public, [], "taiwan", Language.ENGLISH)
    assert "Ranks in which the unseen cards could still beat it: 7, against 3" in said


def test_a_lesson_admits_to_having_no_reason():
    assert explain(*Case("3D 9H 9S", "9H", "9S", top="7D").read()).fault is Fault.UNEXPLAINED


def test_a_last_card_cannot_be_one_that_a_forced_pass_has_ruled_out():
    """Everyone let ♠9 go, so under must beat nobody can get out on ♦10."""
    case = Case("4D TD 6C 6H", "TD", "6C 6H", counts=(9, 1, 9), gone="9S", rules=Rules())
    assert explain(*case.read()).fault is not Fault.LETS_LAST_CARD_OUT
    free = case._replace(rules=Rules(must_beat=False))
    assert explain(*free.read()).fault is Fault.LETS_LAST_CARD_OUT


def test_a_bomb_can_make_the_highest_card_unsure():
    case = Case("3D 4C 9H 2S", "2S", "9H", top="7D", rules=TAIWAN)
    assert explain(*case.read()).fault is not Fault.SPENDS_LAST_SURE_LEAD
    assert explain(*case._replace(rules=replace(TAIWAN, bombs=False)).read()).cards == (
        from_codes("2S")
    )


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_no_reason_is_true_both_ways_round_and_what_is_called_unbeatable_is(rules):
    for deal in decisions(rules, 0)[5::3]:
        view = deal.on_turn()
        first, *_, last = view.legal()
        one_way, other_way = (
            list(faults(view, *moves)) for moves in ((first, last), (last, first))
        )
        assert not set(one_way) & set(other_way)
        for better, found in ((last, one_way), (first, other_way)):
            if Explanation(Fault.MISSES_SURE_LEAD) in found:
                after = deal.play(better)
                while after.public.top:
                    assert not after.on_turn().plays()
                    after = after.play(None)
