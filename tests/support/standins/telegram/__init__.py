"""A loopback stand-in for Telegram's Bot API."""

from tests.support.standins.telegram.standin import TelegramStandIn

__all__ = ["TelegramStandIn"]
