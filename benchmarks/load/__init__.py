"""The real process under load: python -m benchmarks.load --help. It needs Linux, for /proc."""
