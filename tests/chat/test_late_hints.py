"""A hint is `hard`'s for the position on the table, or there is none."""

from bot.computer import hints
from bot.computer.worker import Worker, WorkerError
from bot.tables import turns


async def practising(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new")
    await rig.command(ann, None, "deal")
    return ann


async def test_no_other_player_advises_in_place_of_hard(rig, monkeypatch):
    def broken(*_):
        raise WorkerError("EOFError")

    ann = await practising(rig)
    with monkeypatch.context() as patched:
        patched.setattr(Worker, "call", broken)
        told = await rig.command(ann, None, "hint")
    assert told == "The computer is busy just now. Ask for the hint again in a moment."
    assert "💡" in await rig.command(ann, None, "hint")


async def test_a_hint_that_outlasts_its_turn_is_not_given(rig, monkeypatch):
    ann = await practising(rig)
    table = await rig.table_of(ann)

    async def slow(view):
        await rig.app.gate.change(
            table.id, lambda t, now: turns.apply_move(t, view.legal()[0], now)
        )
        return hints.explain(view, view.legal()[-1])

    monkeypatch.setattr(rig.computers, "hint", slow)
    told = await rig.command(ann, None, "hint")
    assert "That turn ended before its hint was ready." in told
    assert "💡" not in told
