"""Going through the guide in a chat."""

from bot.features.learn.queries import open_guides
from bot.tables import scripts
from tests.support.reading import cards_in, key, plays_on


async def guide_of(rig, user):
    """Their open one, if they have one."""
    found = await rig.database.read(open_guides, [(await rig.stored(user)).id])
    return await rig.app.gate.get(found[0]) if found else None


def right_button(panel, guide):
    if (move := scripts.next_move(guide)) is None:
        return key(panel, "Pass")
    return next(each for each in plays_on(panel) if cards_in(each.label) == set(move))


async def follow_guide(rig, user, chat=None, *, until=lambda guide: False):
    """Do as the newest message says. Returns the text of each one acted on."""
    read = []
    while (guide := await guide_of(rig, user)) and not until(guide):
        if not (guide.awaited or guide.awaits_next_deal):
            await rig.wait(1.6)
            await rig.settle()
            continue
        panel = rig.newest(chat or user, reader=user)
        read.append(panel.text)
        await rig.press(user, panel, right_button(panel, guide) if guide.awaited else "Next deal")
        assert len(read) < 30, "the guide is stuck"
    return read
