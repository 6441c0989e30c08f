"""Old messages make way for new ones."""

from bot.platform.messenger import Address
from bot.tables.durations import HOUR


async def test_a_message_too_old_to_delete_keeps_no_other_from_going(telegram):
    rig, ann = telegram, telegram.person("Ann")
    await rig.command(ann, None, "help")
    await rig.jump(49 * HOUR)
    for command in ("rules", "settings", "language"):
        await rig.command(ann, None, command)
    old, *recent = rig.messages(ann)
    assert len(recent) == 3
    for message in (old, *recent):
        rig.deliveries[0].outbox.delete(Address(str(ann.id), private=True), str(message.id))
    await rig.wait(10)
    assert rig.messages(ann) == [old]
