"""Chu Da Di for any chat. `bot.game` is the public API; everything else is internal."""
