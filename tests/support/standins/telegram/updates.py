"""Updates on their way to the bot, and the presses that wait for its answer."""

import asyncio
import contextlib
import itertools
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field

from tests.support.standins.telegram.content import check_link, utf16_length
from tests.support.standins.telegram.refusals import Refusal, Violation, bad_request, malformed
from tests.support.standins.world import Answer

ANSWER_SECONDS = 5.0
QUERIES_KEPT = 10_000
SECOND_POLLER = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)
WEBHOOK = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(eq=False)
class Query:
    """A press. Its `answer` stays empty if the bot leaves or misses the deadline."""

    pressed_at: float = field(default_factory=time.monotonic)
    answer: Answer = field(default_factory=Answer)
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    deliveries: int = 0
    answers: int = 0


class Updates:
    """An update is delivered to every poll until one confirms it.

    The bot counts as connected from a poll until the connection that carried it closes, which is
    how a killed process looks from here.
    """

    def __init__(self, connected, violations):
        self.connected = connected
        self.violations = violations
        self.unconfirmed = deque()
        self.allowed = []
        self.obstacle = None
        """The `Refusal` that every poll now meets, if any."""
        self.held = False
        self.ids = itertools.count(500_000)
        self._query_ids = itertools.count(4_000_000_000)
        self._queries = OrderedDict()
        self._waiting = set()
        self._news = asyncio.Event()
        self._connection = None

    def push(self, kind, payload, *, unasked=False):
        if unasked or not self.allowed or kind in self.allowed:
            self.unconfirmed.append({"update_id": next(self.ids), kind: payload})
            if not self.held:
                self._news.set()

    def release(self):
        self.held = False
        self._news.set()

    def time_out_poll(self):
        self._news.set()

    def obstruct(self, refusal):
        self.obstacle = refusal
        if refusal:
            self.disconnect()

    def disconnect(self):
        """End any poll in progress, and release everyone who waits on a press."""
        self._connection = None
        self.connected.clear()
        self._news.set()
        for query in self._waiting:
            query.settled.set()

    def check_connection(self):
        if self._connection and self._connection.is_closing():
            self.disconnect()

    async def poll(self, connection, request):
        self._check_obstacle()
        self.check_connection()
        self._connection = connection
        self.connected.set()
        self.allowed = request.get("allowed_updates", self.allowed)
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < request.get("offset", 0):
            self.unconfirmed.popleft()

        self.time_out_poll()
        news = self._news = asyncio.Event()
        if self.held or not self.unconfirmed:
            try:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(request.get("timeout", 0)):
                        await news.wait()
            finally:
                self.check_connection()
        self._check_obstacle()
        if news is not self._news:
            raise Refusal(409, SECOND_POLLER)
        batch = itertools.islice(self.unconfirmed, 0 if self.held else request.get("limit", 100))
        return [self._deliver(update) for update in batch]

    def _check_obstacle(self):
        if self.obstacle:
            raise self.obstacle.with_traceback(None)

    def _deliver(self, update):
        if query := self._queries.get(update.get("callback_query", {}).get("id")):
            query.deliveries += 1
        return update

    def new_query(self):
        """The id for a press that is about to be pushed."""
        query_id = str(next(self._query_ids))
        self._queries[query_id] = Query()
        if len(self._queries) > QUERIES_KEPT:
            self._queries.popitem(last=False)
        return query_id

    async def answer_to(self, query_id):
        """Wait for the bot's answer, for as long as it stays connected."""
        query = self._queries[query_id]
        self.check_connection()
        if self.held or not self.connected.is_set():
            return Answer()
        self._waiting.add(query)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await query.settled.wait()
        except TimeoutError:
            self.violations.append(f"a press went unanswered for {ANSWER_SECONDS:g} seconds")
        finally:
            self._waiting.discard(query)
        return query.answer

    def answer(self, query_id, text, url):
        if utf16_length(text) > 200:
            raise malformed("MESSAGE_TOO_LONG")
        if url is not None:
            check_link(url)
        query = self._queries.get(query_id)
        if query is None:
            raise bad_request(TOO_OLD)
        query.answers += 1
        if query.answers > query.deliveries:
            raise Violation(400, f"Bad Request: {TOO_OLD}")
        if query.answers > 1:
            # A bot cannot know that it answered an earlier delivery of the same press.
            raise bad_request(TOO_OLD)
        query.answer = Answer(text, url, time.monotonic() - query.pressed_at)
        query.settled.set()
