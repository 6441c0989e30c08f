"""Hints, reviews of finished deals, puzzles, and trying a turn again."""
