"""Finish many matches under kills, platform errors and unreliable people, and audit each one."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.support.chaos import Chaos


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--at-once", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        chaos = Chaos(Path(folder), arguments.seed)
        faults = asyncio.run(chaos.run(arguments.matches, arguments.at_once))
    for name, count in sorted(chaos.tally.items()):
        print(f"{name:>30}: {count:,}")
    print(*faults, f"{len(faults)} faults in {time.monotonic() - began:.0f} s", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
