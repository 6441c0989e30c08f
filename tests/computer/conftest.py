from bot.computer.threads import keep_to_one_thread

keep_to_one_thread()
