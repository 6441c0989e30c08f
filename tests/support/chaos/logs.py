"""Faults that show in the process's log, or in what it asked of the platforms."""

import re

from tests.support.reading import CARD


def faults_of(bot, tally):
    """What its log and the stand-ins hold against a process."""
    log = bot.log
    faults = [line for line in log.splitlines() if " ERROR " in line]
    tokens = [value for name, value in bot.settings.items() if name.endswith("TOKEN")]
    if CARD.search(log) or re.search(r"\b[2-9TJQKA][DCHS]\b", log) or any(t in log for t in tokens):
        faults.append("the log holds a card or a token")
    for violation in (v for standin in bot.standins for v in standin.violations):
        # A killed process forgets what it has spent, so the next may be told to slow down.
        if re.search("flood|rate limit|too many requests", violation, re.IGNORECASE):
            tally["429s earned"] += 1
        else:
            faults.append(violation)
    return faults
