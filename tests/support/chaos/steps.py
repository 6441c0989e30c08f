"""What may happen to an evening. Each step returns once the bot has had to take it in."""

from tests.support.friends import is_daily
from tests.support.process import eventually


async def begin_dailies(evening):
    """Two guests begin the daily deal, and leave it running."""
    for guest in evening.guests[-2:]:
        await guest.send("help", until=lambda guest=guest: guest.dm.messages)
        await guest.send("daily", chat=evening.group, until=lambda g=guest: g.newest(is_daily))
        evening.tally["daily deals begun"] += 1


async def finish_dailies(evening):
    """They take it up again, and play it to the end."""
    stored = evening.stored
    for guest in evening.guests:
        for daily in (table for table in stored.tables_of(guest.name) if table.alone):

            def now(daily=daily):
                return stored.contest(daily.id)

            await guest.send("daily", until=lambda: not now().paused)
            guest.at_daily = True
            guest.start(evening.tasks)
            await evening.until(lambda: now().ending)
            guest.stop()
            evening.judge(now(), daily.options)
            evening.tally["daily deals finished"] += 1


async def close_a_dm(evening):
    guest = evening.guests[0]
    await evening.standin.close_dm(guest.user)
    guest.dm_closed = True
    evening.tally["DMs closed"] += 1


async def mute_bot(evening):
    """The group refuses the bot for as long as it takes someone to leave."""
    standin, guest = evening.standin, evening.guests[1]
    before = len(standin.calls)

    def refused():
        calls = standin.calls[before:]
        return any(call.chat is evening.group and call.status in (400, 403) for call in calls)

    standin.restrict(evening.group, post=False)
    await guest.send("leave", until=evening.lacks(guest))
    await eventually(refused, 10, required=False)
    await standin.clock.sleep(10)
    standin.restrict(evening.group)
    await guest.send("join", chat=evening.group, until=evening.has(guest))
    evening.tally["chats that muted the bot"] += 1


async def remove_bot(evening):
    """Discord then refuses the DMs of those who shared only that server, so they stop playing."""
    evening.chat_lost = True
    if evening.standin.platform == "discord":
        for guest in evening.guests:
            guest.within_reach = False
            guest.stop()
    await evening.standin.remove_bot(evening.group)
    evening.tally[f"removals of the bot, {evening.standin.platform}"] += 1


async def move_group(evening):
    """Whatever is sent next reaches the bot together with the news."""
    await evening.standin.upgrade(evening.group)
    evening.tally["groups moved"] += 1


async def forget_leader(evening):
    guest, stored = evening.leader, evening.stored
    account = stored.account_of(guest.name)
    guest.stop()
    await guest.confirm(
        "forget", "Forget me", until=lambda: stored.account_of(guest.name) != account
    )
    evening.dismiss(guest)
    evening.tally["organisers forgotten" if evening.script.tournament else "hosts forgotten"] += 1


async def kick_an_entrant(evening):
    guest = evening.guests[1]
    await evening.leader.send("kick", guest.name, evening.group, until=evening.lacks(guest))
    evening.dismiss(guest)
    evening.tally["entrants kicked"] += 1
    await evening.expect(
        lambda: guest.newest(lambda message: "removed" in message.text),
        f"{guest.name} was kicked, and not told",
    )


async def rejoin_in_a_break(evening):
    """Leaving ends a session of the page, and it stays ended in the next round."""
    guest = evening.guests[-1]

    def when(check):
        return lambda: evening.contest.ending or check(evening.contest)

    tab = await evening.until(when(lambda _: guest.tab))
    await evening.until(when(lambda night: night.rounds_over))
    guest.stop()
    for command, is_in in (("leave", False), ("join", True)):
        done = when(lambda night, is_in=is_in: (guest.name in night.people) == is_in)
        await guest.send(command, chat=evening.group, until=done)
    await evening.until(when(lambda night: night.in_round))
    if not evening.contest.ending and await tab.shows_a_hand_again():
        evening.blame(f"{guest.name} left, and their old session still shows a hand")
    guest.start(evening.tasks)
    evening.tally["entrants who left and came back"] += 1


async def open_rematch(evening):
    """Someone asks for one, and leaves it open."""
    guest = evening.guests[-1]
    await guest.press("Rematch", until=lambda: evening.stored.rematch_of(evening.contest.id))
    evening.tally["rematches opened"] += 1
