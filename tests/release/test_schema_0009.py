"""`0009.sql` is `0008.sql` upgraded. In its forum (chat 4) an admin has since chosen the language
and removed Kit, and the ratings wait to be worked out afresh."""

from bot.features.club.queries import ratings, removals
from bot.features.club.rating_upkeep import rate_afresh
from bot.store import chats, people
from bot.tables.participants import Chooser
from tests.release.test_databases import app, since  # noqa: F401


@since("0009")
async def test_the_forum_keeps_its_removal_and_its_admins_language(app):  # noqa: F811
    read = app.gate.database.read
    forum = (await read(chats.by_id, [4]))[4]
    removed = await read(lambda c: people.by_id(c, c.scalars(removals.people_out_of(forum)).all()))
    assert [person.name for person in removed.values()] == ["Kit"]
    assert forum.language_chosen_by == Chooser.ADMIN


@since("0009")
async def test_the_forum_is_rated_afresh_to_the_ratings_that_it_had(app):  # noqa: F811
    database = app.gate.database
    (forum,) = await database.read(ratings.stale_servers)
    before = await database.read(ratings.read, forum, "tiantian", range(20))
    await rate_afresh(database, forum)
    assert len(before) == 4
    assert await database.read(ratings.read, forum, "tiantian", range(20)) == before
    assert await database.read(ratings.stale_servers) == []
