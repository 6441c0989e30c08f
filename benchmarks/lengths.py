"""The lobby's estimate of a match's length: make its sample, or measure its error.

python -m benchmarks.lengths sample     # rewrites bot/screens/sampled_deals.json
python -m benchmarks.lengths check      # against whole matches, on other shuffles
"""

import argparse
import itertools
import json
import random
import statistics
import time
from pathlib import Path

import bot.screens
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import PRESETS, Match, Rules, deal_out
from bot.game.cards import Hand
from bot.game.presets import SET_BY_PRESETS
from bot.game.rules import CHOICES
from bot.screens.match_length import DECISIVE, SAMPLE_FILE, hand_code, match_length

SAMPLED_PRESETS = ("tiantian", "hong_kong", "taiwan")


def shuffled(rules: Rules, chance: random.Random) -> tuple[Hand, ...]:
    return deal_out(chance.sample(rules.deck, len(rules.deck)), 0, rules)


def played_out(match: Match) -> tuple[Match, int]:
    """To the end of the deal, by `normal` players. Also counts the turns that offered a play."""
    choices = 0
    while match.deal.public.winner is None:
        view = match.on_turn()
        choices += bool(view.plays())
        match = match.play(choose(Level.NORMAL, view))
    return match, choices


def sampled_game(rules: Rules, deals: int) -> dict[str, object]:
    chance, endings, choices, turns = random.Random("sample"), [], 0, 0
    for _ in range(deals):
        match, offered = played_out(Match.begin(rules, shuffled(rules, chance)))
        hands, winner = match.deal.hands, match.deal.hands.index(())
        endings.append(",".join(map(hand_code, hands[winner + 1 :] + hands[:winner])))
        choices, turns = choices + offered, turns + len(match.deal.public.moves)
    return {option: getattr(rules, option) for option in DECISIVE} | {
        "choices": round(choices / deals, 1),
        "passes": round((turns - choices) / deals, 1),
        "deals": " ".join(endings),
    }


def sample(deals: int) -> None:
    games = [
        sampled_game(Rules.of({"preset": preset, "players": players, "must_beat": must}), deals)
        for preset, players, must in itertools.product(SAMPLED_PRESETS, (4, 3, 2), (True, False))
    ]
    file = Path(bot.screens.__file__).with_name(SAMPLE_FILE)
    file.write_text(json.dumps(games, indent=1) + "\n", "utf-8")


def deals_in_a_match(rules: Rules, chance: random.Random) -> int:
    match, _ = played_out(Match.begin(rules, shuffled(rules, chance)))
    while not match.over:
        match, _ = played_out(match.next_deal(shuffled(rules, chance)))
    return match.number


def mixes(count: int) -> dict[str, Rules]:
    """Each preset at a first table's cap, and then every option at random."""
    found = {
        f"{preset}, {players}": Rules.of({"preset": preset, "players": players, "cap": 50})
        for preset, players in itertools.product(PRESETS, (4, 3, 2))
    }
    chance = random.Random("mixes")
    for number in range(count):
        options = {o: chance.choice(CHOICES[o]) for o in sorted({*SET_BY_PRESETS, "cap_on"})}
        options["players"] = 4 if options["scoring"] == "pairwise" else chance.choice((3, 4))
        options["cap"] = chance.choice((30, 50, 100) if options["cap_on"] == "penalty" else (30,))
        found[f"mix {number + 1}"] = Rules.of(options | {"deals": chance.choice((None, None, 10))})
    return found


def check(deals: int, count: int) -> None:
    errors, slowest = [], 0.0
    for name, rules in mixes(count).items():
        started = time.process_time()
        estimate = match_length(rules, rules.players)
        slowest = max(slowest, time.process_time() - started)
        chance, lengths = random.Random("check"), []
        while sum(lengths) < deals or len(lengths) < 2:
            lengths.append(deals_in_a_match(rules, chance))
        mean = statistics.fmean(lengths)
        margin = 1.96 * statistics.stdev(lengths) / len(lengths) ** 0.5
        errors.append(abs(estimate.deals / mean - 1))
        print(
            f"{name:13} estimate {estimate.deals:5.1f} deals, {estimate.minutes:3.0f} min; "
            f"played {mean:5.1f} ± {margin:.1f} in {len(lengths)} matches",
            flush=True,
        )
    print(f"Error: mean {statistics.fmean(errors):.1%}, worst {max(errors):.1%}")
    print(f"Slowest estimate: {1000 * slowest:.0f} ms of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="The lobby's estimate of a match's length.")
    parser.add_argument("task", choices=("sample", "check"))
    parser.add_argument("--deals", type=int, default=600, help="for each game")
    parser.add_argument("--mixes", type=int, default=8, help="random sets of options to check")
    arguments = parser.parse_args()
    if arguments.task == "sample":
        sample(arguments.deals)
    else:
        check(arguments.deals, arguments.mixes)
