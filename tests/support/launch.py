"""The command line on a faster clock: python -m tests.support.launch SPEED ORIGIN ARGUMENT..."""

import sys

from adapters.cli import main
from tests.support.clocks import FastClock

if __name__ == "__main__":
    speed, origin = map(float, sys.argv[1:3])
    del sys.argv[1:3]
    main(FastClock(speed, origin))
