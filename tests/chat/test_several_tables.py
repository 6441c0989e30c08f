"""One person at several tables: which one their typing is for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.finding import RUN_OUT_SECONDS
from bot.game import Kind, Rank, Suit
from bot.game.typed import plain_spelling, read_typed_play
from bot.screens.formatting import SUITS
from bot.screens.taps import Tap, Verb
from tests.support.reading import hand_in, has_key, key


@pytest.fixture
async def two(rig):
    """Ann opens at both `home` and `work`, with the same hand. `work` has no clock."""
    ann, bo = rig.person("Ann"), rig.person("Bo")
    for user in (ann, bo):
        await rig.command(user, None, "help")
    chats = [rig.group("home"), rig.group("work")]
    for chat, clock in zip(chats, ("120", "none"), strict=True):
        await rig.command(ann, chat, "new", clock=clock)
        await rig.press(bo, rig.board(chat), "Join")
        await rig.command(ann, chat, "deal")
    return ann, bo, chats[0]


def panel(rig, user, title):
    (found,) = [m for m in rig.messages(user) if m.text.lstrip("#").startswith(f"{title} · Deal")]
    return found


def cards_left(rig, user):
    return [len(hand_in(panel(rig, user, title))) for title in ("home", "work")]


async def test_with_two_turns_it_asks_and_one_tap_plays_at_one_table_once(rig, two):
    ann, *_ = two
    assert "Which table" in await rig.say(ann, "方块4")
    assert cards_left(rig, ann) == [13, 13]
    question = rig.newest(ann)
    await rig.press(ann, question, "work")
    assert "earlier turn" in await rig.press(ann, question, "work")
    assert cards_left(rig, ann) == [13, 12]

    await rig.say(ann, "4d")
    assert cards_left(rig, ann) == [12, 12]
    assert "not your turn at any" in await rig.say(ann, "5c")


async def test_a_reply_goes_to_its_panel_even_when_the_turn_is_elsewhere(rig, two):
    ann, bo, _ = two
    await rig.say(ann, "4d", reply_to=panel(rig, ann, "home"))
    assert cards_left(rig, ann) == [12, 13]
    assert "not your turn" in await rig.say(bo, "4c", reply_to=panel(rig, bo, "work"))
    assert cards_left(rig, bo) == [13, 13]


async def test_cards_never_decide(rig, two):
    ann, bo, _ = two
    await rig.say(ann, "4d", reply_to=panel(rig, ann, "home"))
    await rig.say(ann, "4d 5c 6s 7d 8c")
    assert "Which table" in await rig.say(bo, "3h")  # Only a single fits at home.
    assert cards_left(rig, bo) == [13, 13]


async def test_just_after_a_turn_has_run_out_elsewhere_it_asks(rig, two):
    ann, *_ = two
    home = await rig.app.gate.get((await rig.tables_of(ann))[0])
    await rig.jump(home.clock.deadline - rig.clock.now() + 1)
    await rig.wait(2)
    assert "time ran out" in panel(rig, ann, "home").text
    assert "Which table" in await rig.say(ann, "4d")
    await rig.jump(RUN_OUT_SECONDS)
    await rig.say(ann, "4d")
    assert cards_left(rig, ann)[1] == 12


async def test_a_command_asks_too_and_games_lists_the_waiting_tables_first(rig, two):
    ann, bo, _ = two
    assert "/auto at which table?" in await rig.command(bo, None, "auto")
    question = rig.newest(bo)
    for button in [key(question, "work")] * 2:
        await rig.press(bo, question, button)
    assert [has_key(panel(rig, bo, t), "I'm back") for t in ("home", "work")] == [False, True]

    await rig.say(ann, "4d", reply_to=panel(rig, ann, "home"))
    lines = (await rig.command(ann, None, "games")).replace("#", "").splitlines()
    assert lines[1:3] == ["1. work · Your turn · with Bo", "2. home · Bo to play · with Bo"]
    await rig.press(ann, rig.newest(ann), "home")
    assert rig.newest(ann) is panel(rig, ann, "home")


async def test_a_second_leave_does_not_leave_another_chats_table(rig, two):
    ann, _, home = two
    await rig.command(ann, home, "leave")
    assert "/leave at which table?" in await rig.command(ann, home, "leave")
    assert len(await rig.tables_of(ann)) == 1


async def test_a_reply_to_a_table_that_has_ended_plays_at_no_other(rig, two):
    ann, _, home = two
    await rig.command(ann, home, "end")
    assert "Which table" in await rig.say(ann, "4d", reply_to=rig.newest(ann, "Rematch"))
    assert len(hand_in(panel(rig, ann, "work"))) == 13


async def test_practice_is_set_aside_for_friends_but_can_be_taken_up_again(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new")
    await rig.command(ann, None, "deal")
    chat = rig.group("home")
    await rig.command(ann, chat, "new")
    await rig.command(ann, None, "deal")
    assert len(hand_in(panel(rig, ann, "home"))) == 13
    await rig.press(ann, panel(rig, ann, "Practice"), "Resume")
    assert "Which table" in await rig.say(ann, "4d")


_CARDS = st.tuples(st.sampled_from(Rank), st.none() | st.sampled_from(Suit))
_KINDS = {"": None, "同花顺": Kind.STRAIGHT_FLUSH, "full house": Kind.FULL_HOUSE}


@given(st.sampled_from(list(_KINDS)), st.lists(_CARDS, min_size=2, max_size=5))
def test_a_button_carries_a_typed_play_unchanged(kind, cards):
    text = ", ".join([kind, *(("" if s is None else SUITS[s]) + r.label for r, s in cards)])
    tap = Tap.read(Tap(Verb.PLAY, 999_999_999, plain_spelling(text)).data)
    assert read_typed_play(tap.value) == read_typed_play(text)
