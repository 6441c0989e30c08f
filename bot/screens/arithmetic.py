"""How a deal's penalties and nets come about."""

from bot.game import Rank, Rules, Score
from bot.game.cards import Hand
from bot.game.scoring import TWO_OF_SPADES, multiplier_steps, penalty_for
from bot.languages import Language
from bot.screens import formatting


def working(rules: Rules, left: Hand, say: Language) -> str:
    """Where 2s can multiply a penalty too, each multiplier says what it is for."""
    penalty = penalty_for(rules, left)
    text = f"{penalty.cards} × {penalty.multiplier}"
    if rules.twos != "none" and penalty.multiplier > 1:
        step = multiplier_steps(rules)[penalty.multiplier - 2]
        text += " " + say("({number}+ cards)", number=step)
    if penalty.twos > 1:
        twos = (card for card in left if card.rank is Rank.TWO)
        held = formatting.cards(twos if rules.twos == "each" else [TWO_OF_SPADES])
        text += f" × {penalty.twos} ({held})"
    return f"{text} = {penalty.points}"


def net(rules: Rules, score: Score, seat: int) -> str:
    """Under pairwise scoring, with what the seat gets from each of the others."""
    total = formatting.signed(score.net[seat])
    if rules.scoring != "pairwise":
        return total
    others = score.penalty[:seat] + score.penalty[seat + 1 :]
    parts = " ".join(f"{other - score.penalty[seat]:+d}".replace("-", "−") for other in others)
    return f"{parts} = {total}"


def settlement(rules: Rules, say: Language) -> str:
    """Empty where it goes without saying."""
    if rules.scoring != "pairwise":
        return ""
    return say("Every two players settle the difference between their penalties.")
