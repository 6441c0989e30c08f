"""Leaderboards, figures and past matches."""
