"""A tournament's board, posts, standings and short answers."""
