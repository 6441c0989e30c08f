"""Hints, reviews of finished deals, and trying a turn again."""
