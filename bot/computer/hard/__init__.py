"""The `hard` level: search, evaluator and training. Only this package uses numpy."""

import os

# On matrices this small, numpy's threads only burn CPU and memory. It reads these as it loads.
for _setting in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_setting, "1")
