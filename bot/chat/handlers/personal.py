"""A person's settings, and the language of a person or a chat."""

from dataclasses import asdict, replace

from bot.chat.request import Request
from bot.languages import Language
from bot.screens import personal
from bot.tables.problems import Problem, Refused


async def settings(request: Request) -> None:
    person = request.person
    if not request.tap:
        await request.voice.confide(personal.settings(person.settings, request.say), passing=False)
        return
    name, _, on = request.value.partition("-")
    if name not in asdict(person.settings):
        raise Refused(Problem.OLD_BUTTON)
    chosen = replace(person.settings, **{name: on == "1"})
    await request.services.directory.amend_person(person, settings=chosen)
    await request.voice.turn_page(personal.settings(chosen, request.say))


async def language(request: Request) -> None:
    person, chat, voice = request.person, request.chat, request.voice
    if request.tap:
        scope, _, chosen = request.value.partition("-")
        if scope == "me" and chosen in ("", *Language):
            person = voice.person = await request.services.directory.amend_person(
                person, language=chosen
            )
        elif scope == "chat" and chat and chosen in list(Language):
            bystander = chat.table_id and person.table_id != chat.table_id
            if bystander and not await voice.responder.is_admin():
                raise Refused(Problem.NOT_SEATED)
            chat = voice.chat = await request.services.directory.amend_chat(chat, language=chosen)
        else:
            raise Refused(Problem.OLD_BUTTON)
    chats = Language.of(chat.language) if chat else None
    await voice.turn_page(personal.languages(person.language, chats, voice.say_here))
