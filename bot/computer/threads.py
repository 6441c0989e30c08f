"""numpy's threads, which on matrices this small only burn CPU and memory."""

import os


def keep_to_one_thread() -> None:
    """Takes effect only before numpy loads, and leaves a host's own setting alone."""
    for setting in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(setting, "1")
