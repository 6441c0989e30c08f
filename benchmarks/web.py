"""The web table's three targets, against one real process: python -m benchmarks.web

Every seat is a page that enters by its panel's button, and each table makes a play every eight
seconds. The pages talk to the bot's own port, so no reverse proxy, TLS or network is counted.
"""

import argparse
import asyncio
import contextlib
import gzip
import itertools
import math
import os
import re
import resource
import statistics
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import aiohttp
from yarl import URL

from benchmarks.load.driving import SECONDS_A_PLAY, cpu_seconds, megabytes, percentile
from benchmarks.load.scenarios import Stage, staged
from benchmarks.load.seeding import Party
from bot.clock import Clock
from tests.support.hosting import free_port
from tests.support.process import eventually
from tests.support.standins.world import Key, User
from tests.support.web_seat import WebSeat, link_on

MOST_SECONDS = 0.1
MOST_BYTES = 150_000
MOST_CALLS = 1.0

SECONDS_A_PASS = 1
SECONDS_BETWEEN_TOUCHES = 30
PUBLIC = URL("https://cards.test/")
"""Only ever named in headers and on buttons."""

_REFERENCE = re.compile(r"""(?:href=|src=|from |import |url\()["']?([\w./-]+\.\w+)["')]""")


@dataclass
class Seen:
    delays: list[float] = field(default_factory=list)
    """Real seconds from sending a move until another seat has the state that follows it."""
    moves: int = 0
    plays: Counter[str] = field(default_factory=Counter)
    deals: int = 0
    refusals: int = 0


class _Table:
    def __init__(self, party: Party, seats: list[WebSeat], seen: Seen) -> None:
        self.seats = seats
        self.seen = seen
        self._party = party
        self._changed = asyncio.Event()
        self._moved = [0, 0]
        self.waiting: dict[WebSeat, list[tuple[list[int], float]]] = {seat: [] for seat in seats}
        """The turn and the time of each move that a seat has yet to see."""
        for seat in seats:
            seat.on_message = partial(self._hear, seat)

    def _hear(self, seat: WebSeat, message: dict[str, Any]) -> None:
        self.seen.refusals += message["type"] in ("reply", "refusal")
        if message["type"] == "state":
            now, waiting = time.monotonic(), self.waiting[seat]
            while waiting and (waiting[0][0] < message["turn"] or message["phase"] != "playing"):
                self.seen.delays.append(now - waiting.pop(0)[1])
            self._changed.set()

    async def enter(self) -> None:
        for seat, user in zip(self.seats, self._party.users, strict=True):
            while not (key := self._link(user)):
                await asyncio.sleep(0.5)
            await seat.enter(self._party.standin, user, key)

    def _link(self, user: User) -> Key | None:
        standin = self._party.standin
        return next(filter(None, map(link_on, standin.visible(standin.dm(user), user))), None)

    async def touch(self, clock: Clock, random: Random) -> None:
        """Each player handles their cards now and then, so their DM is left alone."""
        await clock.sleep(random.uniform(0, SECONDS_BETWEEN_TOUCHES / len(self.seats)))
        for seat in itertools.cycle(self.seats):
            await seat.be_present()
            await clock.sleep(SECONDS_BETWEEN_TOUCHES / len(self.seats))

    async def play(self, clock: Clock, offset: float) -> None:
        due = clock.now() + offset
        while True:
            self._changed.clear()
            seat = next((s for s in self.seats if s.hand and s.state["turn"] > self._moved), None)
            if seat is None:
                await self._changed.wait()
                continue
            turn = seat.state["turn"]
            while due < clock.now():
                due += SECONDS_A_PLAY
            await clock.sleep(due - clock.now() if seat.hand["plays"] else SECONDS_A_PASS)
            if not seat.hand or seat.state["turn"] != turn:  # The bot has passed for them.
                continue
            self._moved, held = turn, len(seat.hand["byRank"])
            for other in set(self.seats) - {seat}:
                self.waiting[other].append((turn, time.monotonic()))
            cards = await seat.move()
            self.seen.moves += 1
            self.seen.plays[self._party.standin.platform] += bool(cards)
            self.seen.deals += len(cards) == held


def _client(connector: aiohttp.BaseConnector, number: int) -> aiohttp.ClientSession:
    """With the headers that a reverse proxy would pass on, for a phone with its own address."""
    headers = {"Host": PUBLIC.authority, "Origin": str(PUBLIC.origin())}
    headers["X-Forwarded-For"] = f"198.18.{number // 256}.{number % 256}"
    return aiohttp.ClientSession(connector=connector, connector_owner=False, headers=headers)


@contextlib.asynccontextmanager
async def _playing(
    count: int, speed: float, warm_up: float
) -> AsyncIterator[tuple[Stage, URL, list[_Table], Seen]]:
    """Half the tables are on each platform. What happens during the warm-up is forgotten."""
    async with (
        staged({"discord": count - count // 2, "telegram": count // 2}, speed=speed) as stage,
        contextlib.AsyncExitStack() as stack,
    ):
        port, numbers, random = free_port(), itertools.count(1), Random(1)
        base = URL(f"http://127.0.0.1:{port}/")
        connector = await stack.enter_async_context(aiohttp.TCPConnector(limit=0))
        tables = []
        for party in stage.parties:
            party.standin.watchers.clear()
            clients = [_client(connector, next(numbers)) for _ in party.users]
            seats = [WebSeat(await stack.enter_async_context(each), base) for each in clients]
            tables.append(_Table(party, seats, Seen()))
        stage.bot.settings |= {"WEB_URL": str(PUBLIC), "WEB_PORT": port}
        await stage.bot.start()

        async with asyncio.TaskGroup() as group:
            tasks = []

            async def join(table: _Table, offset: float) -> None:
                await table.enter()
                tasks.append(group.create_task(table.play(stage.clock, offset)))
                tasks.append(group.create_task(table.touch(stage.clock, random)))

            async with asyncio.timeout(180):
                await asyncio.gather(*(join(t, random.uniform(0, SECONDS_A_PLAY)) for t in tables))
            await stage.clock.sleep(warm_up)
            seen = Seen()
            for table in tables:
                table.seen = seen
            for standin in stage.standins:
                standin.calls.clear()
            yield stage, base, tables, seen
            for task in tasks:
                task.cancel()
        lists = [moves for table in tables for moves in table.waiting.values()]
        await eventually(lambda: not any(lists), 5, required=False)
        seen.delays += [math.inf] * sum(map(len, lists))
        assert all(seat.connected for table in tables for seat in table.seats), "a socket closed"
        assert " ERROR " not in stage.bot.log, stage.bot.log


async def delay(count: int, seconds: float) -> bool:
    async with _playing(count, speed=1, warm_up=10) as (stage, _, _, seen):
        pid = stage.bot.process.pid
        print(f"all pages are connected to process {pid}; measuring", flush=True)
        cpu, own_cpu = cpu_seconds(pid), time.process_time()
        await asyncio.sleep(seconds)
        cpu, own_cpu = cpu_seconds(pid) - cpu, time.process_time() - own_cpu
        memory = megabytes(pid)
    slow = percentile(seen.delays, 0.95)
    print(
        f"{count} tables, {4 * count} pages, {seen.moves} moves in {seconds:.0f} s, "
        f"{seen.refusals} refused, {seen.delays.count(math.inf)} never shown\n"
        f"  a move reaches another seat: median {statistics.median(seen.delays) * 1000:.0f} ms, "
        f"95th percentile {slow * 1000:.0f} ms (target {MOST_SECONDS * 1000:.0f}), "
        f"99th {percentile(seen.delays, 0.99) * 1000:.0f} ms\n"
        f"  the bot: {cpu / seconds:.0%} of a core, {memory:.0f} MB; "
        f"pages and stand-ins: {own_cpu / seconds:.0%}; load average {os.getloadavg()[0]:.1f}"
    )
    return slow <= MOST_SECONDS


async def costs() -> bool:
    """A few tables on a faster clock, so that whole deals and their results are counted."""
    count = 4
    async with _playing(count, speed=15, warm_up=15) as (stage, base, tables, seen):
        await eventually(lambda: seen.deals >= count, 120)
        await stage.clock.sleep(SECONDS_A_PLAY)
        calls = {}
        for standin in stage.standins:
            plays = seen.plays[standin.platform]
            calls[standin.platform] = len(standin.calls) / plays
            kinds = Counter(
                f"{'DM' if call.chat and call.chat.owner else 'group'} {call.verb}s"
                for call in standin.calls
            )
            print(
                f"{standin.platform}: {calls[standin.platform]:.2f} calls a play "
                f"(target {MOST_CALLS:.0f}), over {plays} plays: "
                + ", ".join(f"{number} {kind}" for kind, number in kinds.most_common())
            )
        size = await _first_load(base, tables[0].seats[0])
    return max(calls.values()) <= MOST_CALLS and size < MOST_BYTES


async def _first_load(base: URL, seat: WebSeat) -> int:
    """The page, every file that it refers to, and the socket's messages up to the first state."""
    sent = unpacked = 0
    found = [base]
    async with aiohttp.TCPConnector() as connector, _client(connector, 0) as client:
        for url in found:
            async with client.get(
                url, headers={"Accept-Encoding": "gzip"}, auto_decompress=False
            ) as response:
                response.raise_for_status()
                body = await response.read()
            sent += len(body) + sum(len(b"%s: %s\r\n" % pair) for pair in response.raw_headers)
            body = gzip.decompress(body) if "Content-Encoding" in response.headers else body
            unpacked += len(body)
            code = re.sub(r"(?s)/\*.*?\*/", "", body.decode(errors="replace"))
            named = dict.fromkeys(url.join(URL(name)) for name in _REFERENCE.findall(code))
            found += [u for u in named if u not in found and u.origin() == base.origin()]
    print(
        f"first load: {(sent + seat.first_bytes) / 1000:.0f} kB (target {MOST_BYTES // 1000}): "
        f"{len(found)} files in {sent / 1000:.0f} kB ({unpacked / 1000:.0f} kB unpacked), "
        f"and {seat.first_bytes / 1000:.0f} kB over the socket"
    )
    return sent + seat.first_bytes


async def main() -> bool:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.web")
    parser.add_argument("--only", choices=["delay", "costs"])
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=30, help="of measuring the delay")
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    cheap = arguments.only == "delay" or await costs()
    quick = arguments.only == "costs" or await delay(arguments.tables, arguments.seconds)
    return cheap and quick


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
