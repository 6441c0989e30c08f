"""The websocket over which Discord tells a bot what happens."""

import asyncio
import contextlib
import itertools
import json

from aiohttp import WSMsgType, web

from tests.support.standins.discord.model import APPLICATION_ID, BOT, user_json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, DIRECT_MESSAGES = 1 << 0, 1 << 12
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


class Connection:
    """Frames are queued, so that even a plain function can announce something, and in order."""

    def __init__(self, socket):
        self.socket = socket
        self.lost = asyncio.get_running_loop().create_future()
        self._frames = asyncio.Queue()

    def send(self, op, data=None, **envelope):
        self._frames.put_nowait(json.dumps({"op": op, "d": data, **envelope}))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._frames.get())


class Gateway:
    """One shard. What happens while no bot is connected is not kept for it."""

    def __init__(self, world):
        self.world = world
        self.connection = None
        self.intents = 0
        self.sessions = 0
        """How many times a bot has identified."""
        self._session_id = None
        self._sockets = set()
        self._sequence = itertools.count(1)

    def dispatch(self, event, data, intent=0):
        if self.connection and self.intents & intent == intent:
            self.connection.send(DISPATCH, data, t=event, s=next(self._sequence))

    async def hang_up(self, code=4000, *, resumable=True):
        if not resumable:
            self._session_id = None
        if self.connection:
            self._lose(self.connection)
        await asyncio.gather(*(socket.close(code=code) for socket in self._sockets))

    async def serve(self, request):
        if self.world.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=0.5, compress=False)
        with contextlib.suppress(ConnectionError):
            await socket.prepare(request)
            await self._converse(Connection(socket))
        return socket

    async def _converse(self, connection):
        self._sockets.add(connection.socket)
        writer = asyncio.create_task(connection.write())
        try:
            connection.send(HELLO, {"heartbeat_interval": 41250})
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json())
        finally:
            writer.cancel()
            self._sockets.discard(connection.socket)
            self._lose(connection)

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif op not in (IDENTIFY, RESUME):
            self.world.violations.append(f"sent gateway opcode {op}")
        elif data["token"] != self.world.token:
            await connection.socket.close(code=4004)
        elif op == RESUME:
            self._resume(connection, data["session_id"])
        elif data["intents"] & PRIVILEGED:
            self.world.violations.append("asked for a privileged intent")
            await connection.socket.close(code=4014)
        else:
            self._identify(connection, data["intents"])

    def _identify(self, connection, intents):
        self.sessions += 1
        self._session_id, self.intents = f"session-{self.sessions}", intents
        self._adopt(connection)
        guilds = self.world.guilds()
        ready = {
            "v": 10,
            "user": user_json(BOT),
            "application": {"id": str(APPLICATION_ID), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": self._session_id,
            "resume_gateway_url": self.world.gateway_url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild | {"unavailable": False}, GUILDS)

    def _resume(self, connection, session_id):
        if session_id and session_id == self._session_id:
            self._adopt(connection)
            self.dispatch("RESUMED", {})
        else:
            connection.send(INVALID_SESSION, False)

    def _adopt(self, connection):
        if self.connection:
            self._lose(self.connection)
        self.connection = connection
        self.world.connected.set()

    def _lose(self, connection):
        if not connection.lost.done():
            connection.lost.set_result(None)
        if self.connection is connection:
            self.connection = None
            self.world.connected.clear()
