import pytest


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
    assert outer.public is inner.public is (not private)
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


async def test_nothing_is_concluded_from_a_redacted_channel(discord, place, group):
    discord.restrict(group, post=False)
    seen = await place(group)
    assert (seen.title, seen.public) == ("", None)


async def test_nothing_is_concluded_while_a_server_is_unavailable(discord, place, group):
    discord.make_unavailable(group)
    assert (await place(group)).public is None
    assert (await place(discord.add_thread(group, "secret", private=True))).can_post
