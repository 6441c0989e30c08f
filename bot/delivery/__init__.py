"""Bring each message up to date within its platform's budget."""
