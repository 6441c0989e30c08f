"""Each of Telegram's errors becomes one of a few failures."""

import pytest

from bot.platform.failures import (
    ChatGone,
    ChatMoved,
    Failure,
    MessageGone,
    PicturesRefused,
    Rejected,
    TryLater,
    Unreachable,
)
from bot.platform.messenger import Address
from bot.platform.screen import File
from tests.adapters.screens import screen
from tests.adapters.telegram.harness import Served, png, until


@pytest.mark.parametrize(
    ("status", "description", "outcome"),
    [
        (400, "Bad Request: message to edit not found", MessageGone),
        (400, "Bad Request: message can't be edited", MessageGone),
        (400, "Bad Request: there is no text in the message to edit", MessageGone),
        (400, "Bad Request: can't parse entities: Unclosed start tag", Rejected),
        (400, "Bad Request: message is too long", Rejected),
        (400, "Bad Request: message caption is too long", Rejected),
        (400, "Bad Request: BUTTON_DATA_INVALID", Rejected),
        (400, "Bad Request: something new", Rejected),
        (400, "Bad Request: not enough rights to send photos to the chat", PicturesRefused),
        (400, "Bad Request: not enough rights to send text messages to the chat", Unreachable),
        (400, "Bad Request: message thread not found", Unreachable),
        (400, "Bad Request: TOPIC_CLOSED", Unreachable),
        (400, "Bad Request: chat not found", Unreachable),
        (403, "Forbidden: bot can't initiate conversation with a user", Unreachable),
        (403, "Forbidden: bot was blocked by the user", Unreachable),
        (403, "Forbidden: user is deactivated", Unreachable),
        (403, "Forbidden: bot was kicked from the supergroup chat", ChatGone),
        (403, "Forbidden: bot is not a member of the supergroup chat", ChatGone),
        (403, "Forbidden: the group chat was deleted", ChatGone),
        (400, "Bad Request: group chat was deactivated", ChatGone),
        (400, "Bad Request: CHAT_SEND_MEDIA_FORBIDDEN", PicturesRefused),
        (400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN", PicturesRefused),
        (400, "Bad Request: IMAGE_PROCESS_FAILED", PicturesRefused),
        (400, "Bad Request: PHOTO_SAVE_FILE_INVALID", PicturesRefused),
        (500, "Internal Server Error", TryLater),
    ],
)
async def test_an_error_has_one_outcome(world, bot, group, status, description, outcome):
    message = await bot.show(group, screen())
    world.refuse(status, description)
    with pytest.raises(Failure) as caught:
        await bot.edit(message, screen("New"))
    assert type(caught.value) is outcome


@pytest.mark.parametrize(
    "wording",
    [
        "CHAT_SEND_PLAIN_FORBIDDEN",
        "CHAT_SEND_DOCS_FORBIDDEN",
        "CHAT_GUEST_SEND_FORBIDDEN",
        "CHAT_ADMIN_REQUIRED",
        "CHAT_FORBIDDEN",
        "CHANNEL_PRIVATE",
        "USER_BANNED_IN_CHANNEL",
        "PEER_ID_INVALID",
        "have no write access to the chat",
        "need administrator rights in the channel chat",
    ],
)
async def test_a_missing_right_is_not_our_bug_however_it_is_worded(world, bot, group, wording):
    world.restrict(group, post=False, wording=wording)
    with pytest.raises(Unreachable):
        await bot.show(group, screen())


async def test_a_refused_file_is_not_taken_for_a_refused_picture(world, bot, group):
    world.refuse(400, "Bad Request: CHAT_SEND_MEDIA_FORBIDDEN")
    with pytest.raises(Unreachable):
        await bot.show(group, screen(file=File(name="deal.json", content=b"{}")))


async def test_each_refusal_is_logged_once_an_hour_by_its_opening_words(world, caplog, group):
    bot = Served(world, clock=world.clock)
    await bot.start()
    message = await bot.show(group, screen())
    await bot.edit(message, screen())
    for seconds in (0, 3599, 1):
        world.clock.advance(seconds)
        for description in ("TOPIC_CLOSED", f'can\'t parse entities: "♠{seconds}"'):
            world.refuse(400, f"Bad Request: {description}")
            with pytest.raises(Failure):
                await bot.show(group, screen())
    await bot.stop()
    assert caplog.messages == 2 * [
        "Telegram refused sendMessage with 400: topic_closed",
        "Telegram refused sendMessage with 400: can't parse entities",
    ]


async def test_being_logged_out_is_explained_and_waited_out(world, bot, group, caplog):
    world.set_logged_out(True)
    for call in (bot.adapter.identify(), bot.show(group, screen())):
        with pytest.raises(TryLater, match=r"logged out.*TELEGRAM_API_URL"):
            await call
    await until(lambda: "wait 10 minutes" in caplog.text)
    world.set_logged_out(False)
    await until(world.connected.is_set)


async def test_a_servers_bad_api_id_is_not_blamed_on_the_token(world, idle_bot):
    world.refuse(401, "Unauthorized: invalid api-id/api-hash", method="getMe")
    with pytest.raises(TryLater, match="--api-id"):
        await idle_bot.adapter.identify()


async def test_a_bad_api_id_is_named_on_a_send_too(world, bot, group):
    world.refuse(401, "Unauthorized: invalid api-id/api-hash")
    with pytest.raises(TryLater, match="--api-id"):
        await bot.show(group, screen())


async def test_a_success_that_holds_no_message_is_a_failure(world, bot, group):
    world.intercept(200, '{"ok":true,"result":[]}')
    with pytest.raises(Rejected):
        await bot.show(group, screen())


async def test_a_failure_never_quotes_the_message(world, bot, group):
    world.refuse(400, 'Bad Request: can\'t parse entities: Unsupported start tag "♠2"')
    with pytest.raises(Rejected) as caught:
        await bot.show(group, screen())
    assert str(caught.value) == "can't parse entities"
    assert caught.value.__context__ is None


@pytest.mark.filterwarnings("error")
async def test_a_throttled_chat_says_how_long_and_delays_no_other(world, bot, group, dm):
    world.inject("throttle", chat=group, seconds=17)
    with pytest.raises(TryLater) as caught:
        await bot.show(group, screen())
    assert caught.value.seconds == 17
    await bot.show(dm, screen())
    world.clock.advance(17)
    await bot.show(group, screen())


@pytest.mark.parametrize(("fault", "arrived"), [("error", 0), ("lose_reply", 1)])
async def test_a_call_that_fails_is_not_repeated(world, bot, group, fault, arrived):
    world.inject(fault)
    with pytest.raises(TryLater) as caught:
        await bot.show(group, screen())
    assert caught.value.seconds is None
    assert (len(world.calls), len(world.visible(group))) == (1, arrived)


async def test_an_upgraded_group_gives_its_new_id(world, bot, group):
    old = Address(str(group.id))
    await world.upgrade(group)
    with pytest.raises(ChatMoved) as caught:
        await bot.adapter.send(old, screen(), "nonce")
    assert caught.value.channel_id == str(group.id)


async def test_a_dm_is_unreachable_until_opened_and_while_blocked(world, bot, bo):
    with pytest.raises(Unreachable):
        await bot.show(world.dm(bo), screen())
    await world.say(bo, "hello")
    await world.close_dm(bo)
    with pytest.raises(Unreachable):
        await bot.show(world.dm(bo), screen())
    await world.reopen_dm(bo)
    await bot.show(world.dm(bo), screen())


async def test_a_group_can_take_away_one_right_after_another(world, bot, group):
    world.restrict(group, pictures=False)
    with pytest.raises(PicturesRefused):
        await bot.show(group, screen(png=png()))
    message = await bot.show(group, screen())
    world.remove_message(message)
    with pytest.raises(MessageGone):
        await bot.edit(message, screen("New"))
    world.restrict(group, post=False)
    with pytest.raises(Unreachable):
        await bot.show(group, screen())
    await world.remove_bot(group)
    with pytest.raises(ChatGone):
        await bot.show(group, screen())
