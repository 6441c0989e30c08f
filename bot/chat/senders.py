"""From a platform's sender and place to our own person and chat, kept up to date."""

from typing import Any

from bot.languages import Language
from bot.platform.events import Event, Sender
from bot.screens.names import sanitise
from bot.service import profiles
from bot.service.gate import Gate
from bot.store import chats, people
from bot.tables.participants import Chat, Person


async def person_of(event: Event, sender: Sender, gate: Gate, table_id: int = 0) -> Person:
    """If they are seated at `table_id`, its cached copy spares a query."""
    facts: dict[str, Any] = {"name": sanitise(sender.name), "username": sender.username}
    if sender.locale:
        facts["locale"] = sender.locale[:35]
    if event.place.private:
        facts |= {"dm_id": event.place.channel_id, "dm_closed": False}
    seated = gate.member(table_id, event.platform, sender.id)
    person = seated or await gate.database.read(people.find, event.platform, sender.id)
    if person is None:
        return await gate.database.write(people.add, Person(0, event.platform, sender.id, **facts))
    if changed := _changed(person, facts):
        return await gate.transact(lambda tx: profiles.update_person(tx, person, **changed))
    return person


async def chat_of(event: Event, person: Person, gate: Gate) -> Chat | None:
    place = event.place
    if place.private:
        return None
    facts: dict[str, Any] = {}
    if place.title:
        facts["title"] = _title(place.title)
    if place.can_attach is not None:
        facts["text_only"] = not place.can_attach
    if place.server_id:
        facts |= {
            "server_id": place.server_id,
            "parent_id": place.parent_id,
            "public": place.public,
        }
    chat = await gate.database.read(chats.find, event.platform, place.channel_id, place.topic_id)
    if chat is None:
        # Most servers report English whatever their people speak, so the first speaker decides.
        language = Language.of(place.locale)
        if language is Language.ENGLISH:
            language = Language.of(person.tag)
        new = Chat(0, event.platform, place.channel_id, place.topic_id, language=language, **facts)
        return await gate.database.write(chats.add, new)
    if changed := _changed(chat, facts):
        return await gate.transact(lambda tx: profiles.update_chat(tx, chat, **changed))
    return chat


def _title(raw: str) -> str:
    """A channel keeps the # that it is known by."""
    return "#" + sanitise(raw[1:]) if raw.startswith("#") else sanitise(raw)


def _changed(known: Person | Chat, facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if getattr(known, name) != value}
