"""Lobby, seats, clock and moves: pure steps on a frozen table, one transaction each."""
