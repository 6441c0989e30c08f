"""Invitations, and being forgotten."""

from bot.chat.request import Request
from bot.club import forgetting
from bot.platform.messenger import Address
from bot.screens import membership
from bot.tables.problems import Problem, Refused


async def invite(request: Request) -> None:
    """For this chat's table, or else the sender's own, whose code this chat is not shown."""
    person = request.person
    here = request.chat and request.chat.table_id
    table_id = here or person.table_id
    if not table_id:
        if request.chat or not person.practice_id:
            raise Refused(Problem.NO_TABLE)
        await request.reply(membership.no_guests(request.say))
        return
    code = (await request.gate.get(table_id)).code
    if here:
        await request.reply(membership.invitation(code, request.say_here))
    else:
        await request.reply_privately(membership.invitation(code, request.say), temporary=False)


async def forget(request: Request) -> None:
    person = request.person
    if request.press is None:
        await request.reply_privately(
            membership.forget_me(person.user_id, request.say), temporary=False
        )
        return
    # The button names the account and not our id for it. A double tap brings the person back
    # under a new id, and must forget them again.
    confirmed = request.value == membership.confirmation(person.user_id)
    in_private = request.chat is None or request.press.ephemeral
    if not (in_private and (confirmed or request.value == membership.KEEP)):
        raise Refused(Problem.OLD_BUTTON)
    if not confirmed:
        await request.replace_message(membership.kept(request.say))
        return
    # Wiping the file is a lot of work, so nobody may do it over and over.
    who = ("forget", person.user_id)
    if not request.throttle.allows(who, request.now):
        raise Refused(Problem.FORGOTTEN_OFTEN)
    request.throttle.count(who, request.now)
    await request.reports.flush()
    for message in await forgetting.forget(request.gate, person.id):
        request.outbox.delete(Address(message.channel_id, private=True), message.message_id)
    request.held_replies.pop(person.id, None)
    await request.replace_message(membership.forgotten(request.say))
