"""Read what people send, route it, and answer them privately."""
