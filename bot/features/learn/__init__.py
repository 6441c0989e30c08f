"""The guide: three short staged deals that teach the game by playing it."""
