"""Collect updates by long polling, through outages and conflicts with another poller."""

import json
import logging
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlencode

from telegram import Bot, Update

from adapters.telegram.failures import SecondPoller, TokenRefused, WebhookSet, attempt
from adapters.telegram.transport import Transport
from bot.backoff import Backoff
from bot.clock import Clock
from bot.platform.adapter import BadToken, Identity
from bot.platform.failures import Failure, TryLater
from bot.throttle import Throttle

log = logging.getLogger(__name__)

# Named on every poll, since Telegram remembers the last list that anyone gave for this token.
ALLOWED_UPDATES = json.dumps([Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER])
POLL_SECONDS = 30
MAX_BACKOFF = 30.0
CONFLICT_LOG_INTERVAL = 3600.0


async def identify(bot: Bot) -> Identity:
    try:
        await attempt(bot.get_me())
    except TokenRefused:
        raise BadToken("Telegram refused the token") from None
    except TryLater:
        raise
    except Failure as failure:
        raise TryLater(cause=f"the server would not name the bot ({failure})") from None
    return Identity(bot.name, f"{bot.link}?startgroup")


class Poller:
    def __init__(self, bot: Bot, transport: Transport, clock: Clock) -> None:
        self._bot = bot
        self._transport = transport
        self._clock = clock
        self._backoff = Backoff(MAX_BACKOFF)
        self._logged_causes: set[str] = set()
        self._offset = 0
        self._conflicts = Throttle(1, CONFLICT_LOG_INTERVAL)

    async def connect(self) -> Identity:
        """Wait until Telegram names the bot. Raises only `BadToken`."""
        while True:
            try:
                identity = await identify(self._bot)
            except TryLater as failure:
                await self._recover(failure)
            else:
                self._end_outage()
                return identity

    async def poll(self) -> list[Update]:
        """Confirm the last updates and wait for more. Raises only `TokenRefused`."""
        try:
            batch = await attempt(self._fetch())
        except TokenRefused:
            raise
        except Failure as failure:
            await self._recover(failure)
            return []
        self._end_outage()
        # Ids restart at random after an idle week, so an offset is dropped once it has served.
        self._offset = batch[-1]["update_id"] + 1 if batch else 0
        return [update for update in map(self._parse, batch) if update]

    async def _fetch(self) -> list[dict[str, Any]]:
        # `Bot.get_updates` fails a whole batch for one update that it cannot parse, leaving no
        # id to confirm, so that batch would come back for a day.
        query = {
            "offset": self._offset,
            "timeout": POLL_SECONDS,
            "allowed_updates": ALLOWED_UPDATES,
        }
        batch = await self._transport.post(
            f"{self._bot.base_url}/getUpdates?{urlencode(query)}", read_timeout=POLL_SECONDS + 10
        )
        return cast("list[dict[str, Any]]", batch)

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        try:
            # Nothing reads the pressed message's buttons, and parsing them costs an object each.
            raw.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
            return Update.de_json(raw, self._bot)
        except Exception as error:
            log.warning("Skipped a Telegram update that cannot be read (%s)", type(error).__name__)
            return None

    async def _recover(self, failure: Failure) -> None:
        """Log each cause once in an outage, and back off for at least as long as Telegram asked."""
        if isinstance(failure, WebhookSet):
            log.warning("Removing this Telegram bot's webhook, which prevents polling")
            with suppress(Failure):
                await attempt(self._bot.delete_webhook())
        elif isinstance(failure, SecondPoller):
            # Two pollers take turns at winning, so a poll that succeeds does not mean it is over.
            if self._conflicts.take(None, self._clock.now()):
                log.error(
                    "Another program is using this Telegram token and taking some of the bot's "
                    "updates. Stop it, or give each program a token of its own"
                )
        elif (cause := str(failure)) not in self._logged_causes:
            log.warning("Telegram cannot be reached (%s); trying again until it can", cause)
            self._logged_causes.add(cause)
        asked = failure.seconds if isinstance(failure, TryLater) else None
        await self._clock.sleep(max(self._backoff.next(), asked or 0))

    def _end_outage(self) -> None:
        if self._logged_causes:
            log.info("Telegram can be reached again")
        self._backoff.reset()
        self._logged_causes.clear()
