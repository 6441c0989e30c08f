"""One deal a day for a whole community, with one try each."""
