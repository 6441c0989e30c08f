"""Tables with no group, and guests who have only a browser."""
