"""Who has been removed from a chat, so that its rankings leave them out until they are back."""

from bot.service.gate import Gate


async def note_membership(
    gate: Gate, platform: str, channel_id: str, user_id: str, *, removed: bool
) -> None:
    """Record that an admin removed someone from a chat, or that they are in it again."""
