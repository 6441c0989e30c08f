"""What outlasts a table: standings, history, and a person's right to be forgotten."""
