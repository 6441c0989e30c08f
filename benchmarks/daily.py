"""How much more the play matters in a chosen daily deal than in any shuffle, and what it costs.

    python -m benchmarks.daily [shuffles for each preset]

The judges take no part in the choice: `hard`, and `normal` with a random move one time in three.
"""

import random
import sys
import time
from statistics import mean

from bot.computer.planner import ranked
from bot.features.daily import deal as daily
from bot.game import Move, SeatView
from bot.game.presets import PRESETS

CARELESS_PLAYERS = 4


def careless(seed: str) -> daily.Style:
    chance = random.Random(seed)

    def move(view: SeatView) -> Move:
        return chance.choice(view.legal()) if chance.random() < 1 / 3 else ranked(view)[0]

    return move


def main(shuffles: int) -> None:
    judged: dict[bool, list[list[int]]] = {True: [], False: []}
    choosing = pars = 0.0
    for preset in PRESETS:
        for secret in (f"{preset} {number}" for number in range(shuffles)):
            deal, began_at = daily.deal_from(secret, preset), time.process_time()
            chosen = daily.play_matters([daily.played_out(deal, s) for s in daily.TRIAL_STYLES])
            chosen_at = time.process_time()
            par = daily.par(secret, preset)
            choosing += chosen_at - began_at
            pars += time.process_time() - chosen_at
            others = (careless(f"{secret} {number}") for number in range(CARELESS_PLAYERS))
            judged[chosen].append([par, *(daily.played_out(deal, each) for each in others)])
    every = judged[True] + judged[False]
    for name, deals in (("any shuffle", every), ("chosen", judged[True])):
        mixed = mean(min(nets) < 0 < max(nets) for nets in deals)
        spread = mean(max(nets) - min(nets) for nets in deals)
        lead = mean(nets[0] - mean(nets[1:]) for nets in deals)
        print(
            f"{name}: {len(deals)} deals, some gain and some lose in {mixed:.0%}, "
            f"best to worst {spread:.1f} points, hard leads by {lead:.1f}"
        )
    print(f"CPU: {choosing / len(judged[True]):.2f} s a choice, {pars / len(every):.2f} s a par")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
