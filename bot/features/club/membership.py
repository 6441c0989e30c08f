"""Who has been removed from a chat, so that its rankings leave them out until they are back."""

from sqlalchemy import Connection

from bot.features.club.queries import removals
from bot.service.gate import Gate
from bot.store import people
from bot.tables.participants import Chat, Person


async def note_membership(
    gate: Gate, platform: str, channel_id: str, user_id: str, *, removed: bool
) -> None:
    """Record that an admin removed someone from a chat, or that they are in it again.

    Nothing is stored about someone whom the bot has never met.
    """
    person = await gate.database.read(people.find, platform, user_id)
    if person is None:
        return

    def write(connection: Connection) -> None:
        if not removed:
            removals.drop(connection, person.id, platform, channel_id)
        elif people.hold(connection, person.id):
            removals.add(connection, person.id, platform, channel_id, gate.clock.now())

    await gate.database.write(write)


async def note_act(gate: Gate, person: Person, chat: Chat, sent_at: float) -> None:
    """Whoever acts in a chat is in it, unless the act is from before their removal."""
    if await gate.database.read(removals.removed_by, person.id, chat, sent_at):
        await gate.database.write(removals.drop, person.id, chat.platform, chat.channel_id)
