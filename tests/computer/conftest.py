import bot.computer.hard  # noqa: F401  (limits threads before a test loads numpy)
