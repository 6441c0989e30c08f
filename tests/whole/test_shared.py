"""One match across both platforms, through the real process."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.conftest import STANDINS
from tests.support.clocks import FastClock
from tests.support.evenings import code_in, entries
from tests.support.friends import Friend
from tests.support.process import BotProcess, clean_environment, eventually
from tests.support.reading import is_ending, totals_in


@pytest.fixture
async def served(tmp_path):
    clock = FastClock(60)
    standins = [standin(clock) for standin in STANDINS.values()]
    for standin in standins:
        await standin.start()

    standins[1].use_long_ids()
    process = BotProcess(tmp_path, clock, standins)
    await process.start()
    yield standins, process
    await process.kill()
    for standin in standins:
        await standin.stop()


async def sees(friend, words, chat=None):
    return await eventually(lambda: friend.newest(lambda message: words in message.text, chat))


async def ask(friend, chat, command, words):
    await friend.standin.command(friend.user, chat or friend.dm, command)
    return await sees(friend, words, chat)


async def download(friend, chat):
    await ask(friend, chat, "history", "Matches in this chat")
    await friend.tap("1", chat)
    private = chat if friend.standin.platform == "discord" else None
    await friend.tap("Download record", private)
    return (await sees(friend, "chudadi analyse reads", private)).file


def analysed(folder, file):
    path = folder / file.name
    path.write_bytes(file)
    command = [sys.executable, "-m", "adapters.cli", "analyse", "--json", path]
    return json.loads(subprocess.check_output(command, env=clean_environment(folder)))


@pytest.mark.slow
async def test_two_people_on_each_platform_play_to_the_cap_and_one_is_forgotten(served, tmp_path):
    (discord, telegram), process = served
    ann, bo = Friend(discord, "Ann"), Friend(discord, "Bo")
    cai, zeb = Friend(telegram, "Cai"), Friend(telegram, "Zebedee")
    home, away = discord.add_group("home"), telegram.add_group("away")
    await discord.command(ann.user, home, "new", cap="30", clock="none")
    await bo.join(home)
    code = code_in((await ask(ann, home, "invite", "/join")).text)
    await ask(cai, None, "help", "How to play")
    await telegram.command(cai.user, away, "join", code.lower())
    await zeb.join(away)
    await ann.tap("Deal", home)
    await asyncio.gather(*(friend.play_out() for friend in (ann, bo, cai, zeb)))

    readers = ((ann, home), (cai, away))
    boards = [await eventually(lambda f=f, c=c: f.newest(is_ending, c)) for f, c in readers]
    assert boards[0].text == boards[1].text
    files = [await download(*reader) for reader in readers]
    assert files[0] == files[1]
    answer = analysed(tmp_path, files[0])
    assert answer["over"]
    assert max(answer["penalty"]) >= 30
    assert totals_in(boards[0]) == list(zip(answer["penalty"], answer["net"], strict=True))

    players = json.loads(files[0])["players"]
    summed = dict.fromkeys(players[0], 0)
    for names, deal in zip(players, answer["deals"], strict=True):
        for name, net in zip(names, deal["net"], strict=True):
            summed[name] += net
    winners = {players[-1][seat] for seat in answer["winners"]}
    tops = [entries(await ask(*reader, "top", "Top players")) for reader in readers]
    assert tops[0] == tops[1]
    assert {name: entry[:2] for name, entry in tops[0].items()} == {
        name: (net, name in winners) for name, net in summed.items()
    }
    assert all(rating for *_, rating in tops[0].values())

    await sees(zeb, "🏆")
    await ask(zeb, None, "forget", "cannot be undone")
    await zeb.tap("Forget me")
    await sees(zeb, "I have forgotten you")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("bot.db*"))
    assert str(cai.user.id).encode() in stored
    assert b"Zebedee" not in stored
    assert str(zeb.user.id).encode() not in stored
    assert discord.violations == telegram.violations == []
    assert "ERROR" not in process.log
    assert "Zebedee" not in process.log
