"""The page's analysis board and puzzles, in place of the chat's replays and lessons."""
