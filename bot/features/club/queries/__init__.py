"""The club's sums and stored ratings."""
