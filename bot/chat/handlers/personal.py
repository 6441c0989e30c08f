"""A person's settings, and the language of a person or a chat."""

from dataclasses import asdict, replace
from functools import partial

from bot.chat.request import Request
from bot.languages import Language
from bot.screens import personal
from bot.service import profiles
from bot.store import seats
from bot.tables.problems import Problem, Refused


async def settings(request: Request) -> None:
    person = request.person
    if not request.tap:
        await request.reply_privately(
            personal.settings(person.settings, request.say), temporary=False
        )
        return
    name, _, on = request.value.partition("-")
    if name not in asdict(person.settings):
        raise Refused(Problem.OLD_BUTTON)
    chosen = replace(person.settings, **{name: on == "1"})
    await request.transact(lambda tx: profiles.update_person(tx, person, settings=chosen))
    await request.replace_message(personal.settings(chosen, request.say))


async def language(request: Request) -> None:
    person, chat = request.person, request.chat
    if request.tap:
        scope, _, chosen = request.value.partition("-")
        if scope == "me" and chosen in ("", *Language):
            update = partial(profiles.update_person, person=person, language=chosen)
            person = request.person = await request.transact(update)
        elif scope == "chat" and chat and chosen in list(Language):
            theirs = await request.database.read(seats.of_person, person.id)
            bystander = chat.table_id and chat.table_id not in theirs
            if bystander and not await request.responder.is_admin():
                raise Refused(Problem.NOT_SEATED)
            update_chat = partial(profiles.update_chat, chat=chat, language=chosen)
            chat = request.chat = await request.transact(update_chat)
        else:
            raise Refused(Problem.OLD_BUTTON)
    chats = Language.of(chat.language) if chat else None
    await request.replace_message(personal.languages(person.language, chats, request.say_here))
