"""A tournament as a frozen value, and its pure steps. Time and lots are arguments."""
