"""Whom a command or a button names."""

from collections.abc import Sequence

from bot.chat.request import Request
from bot.screens.names import sanitise
from bot.tables.participants import Person


def people_named(
    request: Request, people: Sequence[Person], seated: Sequence[Person | None] = ()
) -> list[Person]:
    """By a button, a mention, a reply, a seat number, a username, or the start of a name."""
    mentions, text = request.action.mentions, request.value.strip()
    if request.tapped:
        return [person for person in people if str(person.id) == text]
    neighbours = [person for person in people if person.platform == request.person.platform]
    if mentions:
        return [person for person in neighbours if person.user_id in mentions]
    handle = text.lstrip("@＠").casefold()
    by_username = [person for person in neighbours if person.username.casefold() == handle]
    wanted = sanitise(handle)
    if not wanted:
        return []
    by_name = [person for person in people if person.name.casefold() == wanted]
    if text[0] in "@＠":
        return by_username or by_name
    numbered = {str(number): person for number, person in enumerate(seated, 1)}
    if wanted in numbered:
        return list(filter(None, [numbered[wanted]]))
    return by_name or by_username or [p for p in people if p.name.casefold().startswith(wanted)]
