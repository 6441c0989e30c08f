"""What outlasts a table: standings, seasons, ratings, history and replays."""
