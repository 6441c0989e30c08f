"""What joins the bot to the outside: the command line, Discord, Telegram and the terminal."""
