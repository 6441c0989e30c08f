"""A loopback stand-in for Telegram's Bot API."""

from tests.standins.telegram.standin import TelegramStandIn

__all__ = ["TelegramStandIn"]
