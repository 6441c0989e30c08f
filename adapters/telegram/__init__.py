"""Telegram, on python-telegram-bot, by long polling."""

from adapters.telegram.adapter import TelegramAdapter

__all__ = ["TelegramAdapter"]
