"""A table as a frozen value, and the pure steps that change it. Time and cards are arguments."""
