"""Invitations, and being forgotten."""

from bot.chat.request import Request
from bot.club import forgetting
from bot.platform.messenger import Address
from bot.screens import membership
from bot.screens.tournament import notices
from bot.tables.problems import Problem, Refused
from bot.tables.table import Table


async def invite(request: Request) -> None:
    """For this chat's table, or else the sender's own, whose code this chat is not shown."""
    contest = await request.contest()
    if isinstance(contest, Table) and contest.round:
        contest = await request.gate.get_contest(contest.round.tournament_id)
    if contest.ending:
        raise Refused(Problem.TABLE_ENDED)
    if isinstance(contest, Table) and contest.practice:
        if request.chat:
            raise Refused(Problem.NO_TABLE)
        await request.reply(membership.no_guests(request.say))
        return
    invitation = membership.invitation if isinstance(contest, Table) else notices.invitation
    if request.chat and contest.board_in(request.chat.id):
        await request.reply(invitation(contest.code, request.say_here))
    else:
        await request.reply_privately(invitation(contest.code, request.say), temporary=False)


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
