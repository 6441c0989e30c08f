"""Answers on the spot."""

import asyncio

import pytest

from adapters.telegram import dispatch
from bot.platform.events import Command
from tests.adapters.screens import screen
from tests.adapters.telegram.harness import BUTTONS, png, requests, until


@pytest.fixture
async def tap(world, bot, ann, group):
    """Press a button, let the handler do `react`, and return the answer and what that gave."""
    message = await bot.show(group, screen(rows=BUTTONS))

    async def tap(react, user=ann):
        outcome = asyncio.Future()

        async def once(event, responder):
            bot.react = None
            outcome.set_result(await react(responder))

        bot.react = once
        return await world.press(user, message, message.keys[0]), await outcome

    return tap


async def test_an_ephemeral_reply_is_an_alert_in_plain_text(world, tap):
    answer, shown = await tap(
        lambda responder: responder.reply_ephemeral(screen("<9>", title="No"))
    )
    assert (answer.text, shown) == ("No\n<9>", True)
    assert requests(world, "answerCallbackQuery")[0]["show_alert"]


async def test_an_ephemeral_reply_takes_200_characters(tap):
    answer, shown = await tap(lambda responder: responder.reply_ephemeral(screen("牌" * 200)))
    assert (answer.text, shown) == ("牌" * 200, True)


@pytest.mark.parametrize(
    "unfit",
    [screen("x" * 199, title="No"), screen("🃏" * 101), screen(rows=BUTTONS), screen(png=png())],
)
async def test_what_an_alert_cannot_hold_is_not_shown(tap, unfit):
    answer, shown = await tap(lambda responder: responder.reply_ephemeral(unfit))
    assert (answer.text, shown) == ("", False)
    assert answer.seconds is not None


async def test_a_press_can_lead_to_the_dm(world, bot, tap):
    answer, led = await tap(lambda responder: responder.lead_to_dm("j-12"))
    assert (answer.url, led) == (f"https://t.me/{world.username}?start=j-12", True)
    assert (await bot.event(2)).action == Command("start", "j-12")


async def test_a_press_is_answered_only_once(world, tap):
    async def chatter(responder):
        return [
            await responder.replace_message(screen()),
            await responder.reply_ephemeral(screen("first")),
            await responder.reply_ephemeral(screen("second")),
            await responder.lead_to_dm("j-12"),
        ]

    answer, outcomes = await tap(chatter)
    assert (answer.text, outcomes) == ("first", [False, True, False, False])
    assert len(requests(world, "answerCallbackQuery")) == 1


async def test_a_slow_handler_does_not_keep_the_button_spinning(tap, monkeypatch):
    monkeypatch.setattr(dispatch, "ANSWER_SECONDS", 0.01)

    async def dawdle(responder):
        await asyncio.sleep(0.1)
        return await responder.reply_ephemeral(screen("late"))

    answer, shown = await tap(dawdle)
    assert (answer.text, shown) == ("", False)


async def test_a_press_too_old_to_answer_is_still_handled(world, bot, ann, group):
    outcomes = []

    async def react(event, responder):
        outcomes.append(await responder.reply_ephemeral(screen()))

    bot.react = react
    message = await bot.show(group, screen(rows=BUTTONS))
    await world.press(ann, message, message.keys[0])
    await world.repeat_last()
    await until(lambda: outcomes == [True, False])


async def test_a_command_has_no_answer_on_the_spot(world, bot, ann, group):
    outcomes = []

    async def react(event, responder):
        outcomes.append(await responder.reply_ephemeral(screen()))
        outcomes.append(await responder.replace_message(screen()))
        outcomes.append(await responder.lead_to_dm("j-12"))

    bot.react = react
    await world.command(ann, group, "hand")
    await until(lambda: outcomes == [False, False, False])


async def test_telegram_says_which_presser_is_an_admin(world, tap, ann, bo, group):
    async def is_admin(user):
        return (await tap(lambda responder: responder.is_admin(), user))[1]

    assert (await is_admin(ann), await is_admin(bo)) == (True, False)
    group.admins.append(bo)
    assert await is_admin(bo)
    world.refuse(500, "Internal Server Error", method="getChatMember")
    assert not await is_admin(ann)


@pytest.mark.parametrize("answer", ["CHAT_ADMIN_REQUIRED", "USER_ID_INVALID", "left"])
async def test_the_list_of_admins_decides_if_members_are_hidden(world, tap, ann, bo, group, answer):
    async def is_admin(user):
        return (await tap(lambda responder: responder.is_admin(), user))[1]

    world.hide_members(group, answer)
    assert (await is_admin(ann), await is_admin(bo)) == (True, False)
    world.refuse(500, "Internal Server Error", method="getChatAdministrators")
    assert not await is_admin(ann)


async def test_posting_as_the_group_proves_an_admin(world, bot, ann, bo, group):
    verdicts = {}

    async def react(event, responder):
        verdicts[event.action.text] = (event.sender is not None, await responder.is_admin())

    bot.react = react
    await world.command(ann, group, "end", "owner")
    await world.command(bo, group, "end", "member")
    await world.command(ann, world.dm(ann), "end", "dm")
    await world.anonymous_command(group, "end", "group")
    await world.anonymous_command(world.add_thread(group, "Table 1"), "end", "topic")
    await world.anonymous_command(group, "end", "channel", as_channel=True)
    await until(lambda: len(verdicts) == 6)
    assert verdicts == {
        "owner": (True, True),
        "member": (True, False),
        "dm": (True, False),
        "group": (False, True),
        "topic": (False, True),
        "channel": (False, False),
    }
