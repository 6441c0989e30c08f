"""Commands, presses and autocompletion: their deadlines, and the routes that answer them."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field

from tests.support.standins.discord import sizes
from tests.support.standins.discord.model import (
    EPHEMERAL,
    Channel,
    Post,
    interaction_json,
    message_json,
)
from tests.support.standins.discord.refusals import Refusal, require
from tests.support.standins.world import Answer, User

COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4
REPLY, THINK, DEFER_UPDATE, UPDATE, SUGGEST = 4, 5, 6, 7, 8
CALLBACKS = {
    COMMAND: {REPLY, THINK},
    PRESS: {REPLY, THINK, DEFER_UPDATE, UPDATE},
    AUTOCOMPLETE: {SUGGEST},
}
TOKEN_LIFE = 15 * 60
THINKING_TIMEOUT = 20
"""Real seconds after which a person concludes that "thinking…" will never end."""


def _future():
    return asyncio.get_running_loop().create_future()


def _finish(future):
    if not future.done():
        future.set_result(None)


@dataclass(eq=False)
class Interaction:
    id: int
    kind: int
    user: User
    channel: Channel
    pressed: Post | None
    expires_at: float
    began: float = field(default_factory=time.perf_counter)
    answer: Answer = field(default_factory=Answer)
    choices: list[tuple[str, str]] = field(default_factory=list)
    original: Post | None = None
    acknowledged: bool = False
    thinking: bool = False
    private: bool = False
    excused: bool = False
    """It was repeated, spoiled or already reported, so a refusal is no news."""
    ack_tried: asyncio.Future = field(default_factory=_future)
    """Done once the bot has tried to acknowledge."""
    thought: asyncio.Future = field(default_factory=_future)

    @property
    def token(self):
        return f"interaction-token-{self.id}"

    def blame(self, violation):
        return None if self.excused else violation


class Interactions:
    def __init__(self, world, api):
        self.world = world
        self._by_token = OrderedDict()
        callback = "/interactions/{interaction_id}/{interaction_token}/callback"
        webhook = "/webhooks/{webhook_id}/{webhook_token}"
        api.route("POST", callback, self._acknowledge, bot_token=False)
        api.route("POST", webhook, self._follow_up, bot_token=False)
        api.route("PATCH", f"{webhook}/messages/@original", self._edit, bot_token=False)
        api.route("DELETE", f"{webhook}/messages/@original", self._delete, bot_token=False)

    async def begin(self, kind, user, channel, data, pressed=None):
        """Tell the bot, and wait as the app would."""
        now = self.world.clock.now()
        while self._by_token and next(iter(self._by_token.values())).expires_at < now - TOKEN_LIFE:
            self._by_token.popitem(last=False)
        act = Interaction(
            self.world.new_snowflake(), kind, user, channel, pressed, now + TOKEN_LIFE
        )
        connection = self.world.gateway.connection
        if connection is None or channel.gone or (channel.archived and kind != PRESS):
            await asyncio.sleep(0)
            return act
        self._by_token[act.token] = act
        self.world.announce("INTERACTION_CREATE", interaction_json(act, data))
        if self.world.holding:
            act.excused = True
            return act
        await self._expect(
            act, act.ack_tried, connection, self.world.deadline, "missed the deadline"
        )
        if act.thinking:
            await self._expect(act, act.thought, connection, THINKING_TIMEOUT, "kept thinking")
        return act

    async def deliver_late(self, payload):
        """The time for which it was held counts against its deadline."""
        if act := self._by_token.get(payload["token"]):
            held_for = self.world.clock.now() - (act.expires_at - TOKEN_LIFE)
            act.began = time.perf_counter() - held_for
            await self.repeat(payload)

    async def repeat(self, payload):
        act, connection = self._by_token.get(payload["token"]), self.world.gateway.connection
        if act and connection:
            act.excused, act.ack_tried = True, _future()
            self.world.gateway.dispatch("INTERACTION_CREATE", payload)
            await self._expect(act, act.ack_tried, connection, self.world.deadline, None)

    async def _expect(self, act, future, connection, seconds, violation):
        done, _ = await asyncio.wait(
            [future, connection.lost], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
        )
        if not done and not act.excused:
            self.world.violations.append(f"interaction {act.id}: {violation}")
        act.excused |= not future.done()

    def _acknowledge(self, exchange):
        act = self._by_token.get(exchange.path["interaction_token"])
        if act is None:
            raise Refusal(10062, "no such interaction")
        _finish(act.ack_tried)
        self._spoil(exchange, act, "acknowledge")
        seconds = time.perf_counter() - act.began
        if act.acknowledged:
            raise Refusal(40060, act.blame("acknowledged twice"))
        if seconds > self.world.deadline:
            raise Refusal(10062, act.blame("missed the deadline"))
        self._call_back(act, exchange.body["type"], exchange.body.get("data") or {}, exchange.files)
        act.acknowledged, act.answer.seconds = True, seconds
        return {"interaction": {"id": str(act.id), "type": act.kind}}

    def _call_back(self, act, callback, body, files):
        require(callback in CALLBACKS[act.kind], f"callback {callback} to interaction {act.kind}")
        act.private = bool((body.get("flags") or 0) & EPHEMERAL)
        if callback == REPLY:
            act.original = self._post(act, body, files, act.private)
        elif callback == THINK:
            act.thinking = True
        elif callback == DEFER_UPDATE:
            act.original = act.pressed
        elif callback == UPDATE:
            act.original = self.world.messages.update(act.pressed, body, files)
        else:
            sizes.check_choices(body["choices"])
            act.choices = [(choice["name"], choice["value"]) for choice in body["choices"]]

    def _follow_up(self, exchange):
        act = self._admit(exchange, "send")
        if act.thinking:
            return self._stop_thinking(act, exchange)
        private = (exchange.body.get("flags") or 0) & EPHEMERAL
        return message_json(self._post(act, exchange.body, exchange.files, private))

    def _edit(self, exchange):
        act = self._admit(exchange, "edit")
        if act.thinking:
            return self._stop_thinking(act, exchange)
        post = self.world.messages.update(self._original(act), exchange.body, exchange.files)
        return message_json(post)

    def _delete(self, exchange):
        if act := self._by_token.get(exchange.path["webhook_token"]):
            _finish(act.thought)  # Even if this fails, the bot has no more to say.
        act = self._admit(exchange, "delete")
        if act.thinking:
            act.thinking = False
        else:
            self.world.messages.remove(self._original(act))

    def _stop_thinking(self, act, exchange):
        """Whatever this request asks for, the acknowledgement has settled who sees it."""
        act.original = self._post(act, exchange.body, exchange.files, act.private)
        act.thinking = False
        _finish(act.thought)
        return message_json(act.original)

    def _post(self, act, body, files, private):
        post = self.world.messages.create(act.channel, body, files, act.user if private else None)
        if private and not act.answer.text:
            act.answer.text = post.text
        return post

    def _original(self, act):
        if act.original is None:
            raise Refusal(10008)
        return act.original

    def _admit(self, exchange, verb):
        act = self._by_token.get(exchange.path["webhook_token"])
        exchange.verb, exchange.chat = verb, act and act.channel
        if act is None or self.world.clock.now() > act.expires_at:
            raise Refusal(50027, "used a token after its 15 minutes")
        if not act.acknowledged:
            raise Refusal(10015, act.blame("answered without acknowledging"))
        self._spoil(exchange, act, "answer")
        return act

    def _spoil(self, exchange, act, on):
        try:
            exchange.lose_reply = self.world.traffic.spoil(on, act.channel)
        except Refusal:
            act.excused = True
            raise
