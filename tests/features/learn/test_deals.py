"""The staged deals, and what is said of them, under every preset."""

import pytest

from bot.features.learn.deals import script_for
from bot.features.learn.opening import rules_for
from bot.features.learn.script import LEARNER
from bot.game import PRESETS, Kind
from bot.tables.passing import is_forced

pytestmark = pytest.mark.parametrize("preset", PRESETS)

NAMED = {
    "are a {pair}": Kind.PAIR,
    "are a {triple}": Kind.TRIPLE,
    "are a {straight}": Kind.STRAIGHT,
    "are a {flush}": Kind.FLUSH,
    "are a {full_house}": Kind.FULL_HOUSE,
    "are a {four_with_one}": Kind.FOUR_WITH_ONE,
    "are a {straight_flush}": Kind.STRAIGHT_FLUSH,
}


def moves(preset):
    """Each with the deal as it stood before, and what is asked there, if anything."""
    script = script_for(rules_for(preset))
    for number, deal in enumerate(script.deals, 1):
        for position, move in enumerate(deal.public.moves):
            yield deal.rewound(position), move, script.asks.get((number, position))


def steps(preset, saying=""):
    found = ((deal.on_turn(), move, ask) for deal, move, ask in moves(preset) if ask)
    return [(view, move, ask) for view, move, ask in found if saying in ask]


def test_the_learner_wins_every_deal_and_is_asked_whenever_the_table_waits(preset):
    assert {deal.public.winner for deal in script_for(rules_for(preset)).deals} == {LEARNER}
    for deal, _, ask in moves(preset):
        assert bool(ask) == (deal.public.turn == LEARNER and not is_forced(deal))


def test_no_computer_passes_a_play_that_it_could_beat(preset):
    for deal, move, _ in moves(preset):
        assert move or deal.public.turn == LEARNER or not deal.on_turn().plays()


def test_each_kind_that_the_game_has_is_named_as_it_is_played(preset):
    rules = rules_for(preset)
    lacks = {Kind.TRIPLE: not rules.triples, Kind.FLUSH: rules.flushes == "none"}
    for words, kind in NAMED.items():
        taught = [move.kind for _, move, _ in steps(preset, words)]
        assert taught == ([] if lacks.get(kind) else [kind])


def test_a_play_to_be_found_is_the_only_one_of_its_kind(preset):
    for view, move, _ in steps(preset, "yours,") + steps(preset, "Play yours"):
        assert [play for play in view.plays() if play.kind is move.kind] == [move]


def test_lowest_and_highest_mean_what_they_say(preset):
    ((view, move, _),) = steps(preset, "your lowest card that can")
    assert move == view.plays()[0]
    assert move.cards[0].rank is view.public.top.cards[0].rank
    for view, move, _ in steps(preset, "your highest"):
        assert move.cards == view.hand[-1:]
    for view, move, _ in steps(preset, "lowest card opens") + steps(preset, "lowest card alone"):
        assert move.cards == (view.public.rules.lowest_card,)


def test_passing_is_taught_as_the_game_has_it(preset):
    rules = rules_for(preset)
    ((view, move, ask),) = steps(preset, "f you can beat")
    assert view.plays()
    assert (move is None) == (None in view.legal()) == ("You may pass" in ask)
    assert ("out until the next lead" in ask) == rules.pass_locks


def test_the_last_card_is_taught_as_the_game_has_it(preset):
    ((view, _, ask),) = steps(preset, "one card left")
    assert view.public.counts[LEARNER + 1] == 1
    assert len(view.plays()) == (1 if "must" in ask else 2)
    (last_card,) = script_for(rules_for(preset)).deals[-1].hands[LEARNER + 1]
    assert view.public.rules.ranking.sort([*view.hand, last_card])[1] == last_card


def test_a_bomb_is_played_on_fewer_cards_where_there_are_bombs(preset):
    bombed = [len(view.public.top) for view, _, _ in steps(preset, "That is a bomb")]
    assert bombed == [2] * rules_for(preset).bombs
