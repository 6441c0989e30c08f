"""Game nights: sign-up, rounds at many tables, standings and a champion."""
