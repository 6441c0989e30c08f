import pytest

from bot.platform.events import ServerLayout
from tests.adapters.discord.shorthand import until


@pytest.fixture
def place(discord, adapter, handler, ann):
    async def place(chat):
        await discord.command(ann, chat, "new")
        return (await handler.event()).place

    return place


@pytest.mark.parametrize("private", [False, True])
async def test_a_public_thread_is_as_public_as_its_channel(discord, place, private):
    group = discord.add_group("cards", private=private)
    outer, inner = await place(group), await place(discord.add_thread(group, "friday"))
    assert (outer.parent_id, inner.parent_id) == ("", str(group.id))
    assert outer.server_id == inner.server_id == str(group.guild_id)
    assert (outer.public, inner.public) == ((False, None) if private else (True, True))
    assert outer.can_post is inner.can_post is True


async def test_a_private_thread_takes_posts_only_while_the_bot_is_in_it(discord, place, group):
    thread = discord.add_thread(group, "secret", private=True)
    assert (await place(thread)).can_post is False
    for member in (True, False, True):
        discord.set_thread_member(thread, member)
        seen = await place(thread)
        assert (seen.can_post, seen.public) == (member, False)


async def test_a_locked_thread_takes_no_posts(discord, place, group):
    thread = discord.add_thread(group, "friday")
    discord.archive(thread, archived=False, locked=True)
    assert (await place(thread)).can_post is False


async def test_a_redacted_channel_is_private(discord, place, group):
    discord.restrict(group, post=False)
    seen = await place(group)
    assert (seen.title, seen.public) == ("", False)


async def test_nothing_is_concluded_while_a_server_is_unavailable(discord, place, group):
    discord.make_unavailable(group)
    assert (await place(group)).public is None
    assert (await place(discord.add_thread(group, "secret", private=True))).can_post


async def test_a_change_of_who_sees_a_channel_is_told_unasked(discord, place, handler, group):
    staff = discord.add_group("staff", beside=group)
    thread = discord.add_thread(staff, "friday")
    discord.set_thread_member(discord.add_thread(group, "secret", private=True))
    discord.set_private(staff)
    channels, threads = {str(group.id): True, str(staff.id): False}, {str(thread.id): str(staff.id)}
    await until(
        lambda: handler.layouts[-1:] == [ServerLayout(str(group.guild_id), channels, threads)]
    )


async def test_a_layout_that_was_not_stored_is_told_again_first(discord, place, handler, group):
    handler.stores_layouts = False
    discord.set_private(group)
    assert not (await place(group)).layout_known
    handler.stores_layouts = True
    assert (await place(group)).layout_known
    handler.stores_layouts = False
    assert (await place(group)).layout_known


async def test_a_change_during_an_event_is_told_again_after_it(discord, place, handler, group):
    await place(group)

    def hidden():
        return sum(not layout.channels[str(group.id)] for layout in handler.layouts)

    async def meanwhile(_responder):
        discord.set_private(group)
        await until(hidden)

    handler.script = meanwhile
    assert (await place(group)).public
    await until(lambda: hidden() == 2)
