"""One seat's view in, a move out."""
