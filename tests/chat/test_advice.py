from bot.computer.hints import Hint, Why
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.computer.review import Lesson
from bot.game import combination, from_codes
from tests.support.reading import cards_in, has_key


def told(rig, user, words):
    return next(m for m in reversed(rig.messages(user)) if words in m.text)


async def test_a_hint_is_the_hard_move_with_a_reason_and_one_tap_plays_it(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new")
    await rig.command(ann, None, "deal")
    best = choose(Level.HARD, (await rig.table_of(ann)).match.deal.on_turn())
    await rig.press(ann, rig.panel(ann), "Hint")
    hint = told(rig, ann, "💡")
    move, reason = hint.text.splitlines()
    assert cards_in(move) == set(best)
    assert reason.endswith(".")
    await rig.press(ann, hint, hint.keys[0])
    assert (await rig.table_of(ann)).match.deal.public.moves[0] == best
    assert not any("💡" in message.text for message in rig.messages(ann))


async def test_with_friends_hints_are_an_option_that_everyone_sees(rig):
    chat, (ann, _) = await rig.match("Ann", "Bo")
    assert not has_key(rig.panel(ann), "Hint")
    assert "Hints are off" in await rig.command(ann, chat, "hint")

    chat, (cai, dee) = await rig.lobby("Cai", "Dee")
    await rig.press(cai, rig.board(chat), "More options")
    shown = (*rig.messages(chat, cai), *rig.messages(cai))
    await rig.press(cai, next(m for m in shown if has_key(m, "Hints off")), "Hints off")
    assert "Hints on" in rig.board(chat).text
    await rig.command(cai, chat, "deal")
    assert "💡" in await rig.command(cai, chat, "hint")
    assert "not your turn" in await rig.command(dee, chat, "hint")
    assert not any("💡" in message.text for message in rig.messages(chat))


async def test_a_review_is_private_and_for_those_who_played(rig):
    chat, (ann,) = await rig.match("Ann", deals="1")
    await rig.play_on([ann])
    result = rig.newest(chat, "Review")
    assert "Review of deal 1" in await rig.press(ann, result, "Review")
    assert "players of that deal" in await rig.press(rig.person("Eve"), result, "Review")
    assert not any("Review of" in message.text for message in rig.messages(chat))


async def test_a_lesson_shows_the_hand_then_the_better_move_and_the_gain(rig, monkeypatch):
    async def review(deal, seat):
        better = combination(from_codes("4D 5C 6S 7D 8C"))
        return [Lesson(0, deal.public.moves[0], better, 2.54)]

    monkeypatch.setattr(rig.computers, "review", review)
    _, (ann,) = await rig.match("Ann", deals="1")
    await rig.say(ann, "4d")
    await rig.play_on([ann])
    lesson = await rig.press(ann, rig.newest(ann, "Review"), "Review")
    assert "To lead, you held:\n♦️4 ♣️5 ♥️5 ♠️6" in lesson
    assert "Played: ♦️4\nBetter: ♦️4 ♣️5 ♠️6 ♦️7 ♣️8, by about 2.5 points" in lesson


async def test_a_hint_to_pass_is_one_tap_and_the_computer_is_told_the_scores(rig, monkeypatch):
    asked = []

    async def hint(view):
        asked.append(view)
        return Hint(None, Why.FOR_THE_MATCH)

    def follows_in_the_second_deal():
        return any(has_key(m, "Pass") and "Deal 2" in m.text for m in rig.messages(ann)[-2:])

    monkeypatch.setattr(rig.computers, "hint", hint)
    _, (ann,) = await rig.match("Ann", preset="hong_kong", cap="none", deals="2", hints="on")
    await rig.play_on([ann], follows_in_the_second_deal)
    await rig.press(ann, rig.panel(ann), "Hint")
    advice = told(rig, ann, "💡")
    assert "Hint: Pass\nThe match is nearly over" in advice.text
    await rig.press(ann, advice, "Pass")
    match, (view,) = (await rig.table_of(ann)).match, asked
    assert view.scores == match.scores[:1] != ()
    assert match.deal.public.moves[len(view.public.moves)] is None
