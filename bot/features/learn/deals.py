"""What the guide teaches, and with which cards. The rules choose between the versions of a deal.

No computer passes a play that it could beat. A guide that is open holds its cards and moves, so to
change these, give the mode a new name.
"""

from functools import cache

from bot.features.learn.script import PASS, Script, Staged, Step, played_out
from bot.game import Rules
from bot.languages import phrase

DEALS = 3
_ALL_PASS = "-, -, -"
_PLAY_THE_REST = phrase("The trick is yours. Play what you have left, and win the deal.")


@cache
def script_for(rules: Rules) -> Script:
    return played_out(rules, (_small_plays(rules), _passing(rules), _last_card(rules)))


def _small_plays(rules: Rules) -> Staged:
    singles = (
        Step(
            phrase(
                "Be the first to play all your cards. The lowest card opens, and you hold it. "
                "Play {cards}."
            ),
            "4D",
            "7C, 9D, QH",
        ),
        Step(
            phrase(
                "Each player in turn beats the last play. Rank counts first, then suit: "
                "{suit_order}. Beat {top} with your lowest card that can."
            ),
            "QS",
            "KD, AC, 2D",
        ),
        Step(
            phrase("From low to high, the ranks are {rank_order}. Play your highest card."),
            "3S",
            _ALL_PASS,
        ),
    )
    pair = phrase(
        "All the others passed, so you win the trick and lead anything. Two of a rank are a "
        "{pair}. Play {cards}."
    )
    straight = phrase("Five ranks in a row, in any suits, are a {straight}. Play yours.")
    if rules.triples:
        triple = phrase(
            "Only a higher {pair} beats a {pair}, and nobody had one. Three of a rank are a "
            "{triple}. Find yours, and play it."
        )
        return Staged(
            (
                "4D 6D 6C 6H 8D 9C TH JS QC QS AH AS 3S",
                "4H 4S 5H 6S 7C 7H 7S TD TC QD KD 2C 3D",
                "4C 8C 8S 9D TS JD JH KC KS AD AC 2S 3C",
                "5D 5C 5S 7D 8H 9H 9S JC QH KH 2D 2H 3H",
            ),
            (
                *singles,
                Step(pair, "AH AS", _ALL_PASS),
                Step(triple, "6D 6C 6H", _ALL_PASS),
                Step(straight, "8D 9C TH JS QC"),
            ),
        )
    higher_pair = phrase(
        "In this game, three of a rank alone are no play. Beat this {pair} with a higher {pair}."
    )
    return Staged(
        (
            "4D 5C 6D 6C 8D 9C TH JS QC QS AH AS 3S",
            "4C 4H 4S 6H 7C 7S 8C 8H 8S KD KS 2H 3C",
            "5D 5S 6S 7H 9D 9S TD TS JH KC AC 2C 3H",
            "5H 7D 9H TC JD JC QD QH KH AD 2D 2S 3D",
        ),
        (
            *singles,
            Step(pair, "6D 6C", "8H 8S, TD TS, JD JC"),
            Step(higher_pair, "AH AS", _ALL_PASS),
            Step(straight, "8D 9C TH JS QC", _ALL_PASS),
            Step(_PLAY_THE_REST, "5C"),
        ),
    )


def _passing(rules: Rules) -> Staged:
    opening = Step(
        phrase("The lowest card opens every deal, and you hold it again. Play it alone.")
        if rules.first_lead == "every_deal"
        else phrase("The last winner opens the next deal. Start with your lowest card alone."),
        "4D",
        "6D, TD, 2S",
    )
    if rules.must_beat:
        ask = phrase(
            "If you can beat a play you must, even if that splits a {pair}. When you cannot, I "
            "pass for you. Play {cards}."
        )
    elif rules.pass_locks:
        ask = phrase(
            "You may pass even if you can beat, but you are then out until the next lead. Pass, "
            "to keep your best {pair} whole."
        )
    else:
        ask = phrase(
            "You may pass even if you can beat, and still play later in the trick. Pass, to keep "
            "your best {pair} whole."
        )
    choice, rest = ("3D", "3H") if rules.must_beat else (PASS, "3D 3H")
    full_house = phrase("Three of a rank and a {pair} are a {full_house}. Play {cards}.")
    ending = (Step(full_house, "KD KH KS 8D 8H", _ALL_PASS), Step(_PLAY_THE_REST, rest))
    if not rules.bombs:
        flush = phrase(
            "Five cards answer five. Any five of one suit are a {flush}, which beats a "
            "{straight}. Find yours, and play it."
        )
        return Staged(
            (
                "4D 5C 7C 8D 8H 9C JC KD KH KS AC 3D 3H",
                "4H 5H 6D 6S 7D 8S 9D 9H 9S JH KC AD 3S",
                "4C 4S 6C 6H 7H 7S 8C TD TS JS QC QH 2H",
                "5D 5S TC TH JD QD QS AH AS 2D 2C 2S 3C",
            ),
            (
                opening,
                Step(ask, choice, f"3S, {_ALL_PASS}, 5H 6S 7D 8S 9H, -, -"),
                Step(flush, "5C 7C 9C JC AC", _ALL_PASS),
                *ending,
            ),
        )
    bomb = phrase(
        "Four of a rank and any fifth card are a {four_with_one}. That is a bomb, which beats a "
        "play of any size. Play {cards}."
    )
    return Staged(
        (
            "4D 5C 8D 8H JD JC JH JS KD KH KS 3D 3H",
            "4H 5S 6D 6H 7C 7H 9C 9H 9S AD 2C 3C 3S",
            "4C 6C 7D 7S 8C TD TC TS QD QC QH KC 2H",
            "4S 5D 5H 6S 8S 9D TH QS AC AH AS 2D 2S",
        ),
        (
            opening,
            Step(ask, choice, f"3S, {_ALL_PASS}, 9H 9S, QD QC, AH AS"),
            Step(bomb, "JD JC JH JS 5C", _ALL_PASS),
            *ending,
        ),
    )


def _last_card(rules: Rules) -> Staged:
    four = (
        phrase("Only a higher bomb beats a bomb. Open with this one: {cards}.")
        if rules.bombs
        else phrase(
            "Four of a rank and any fifth card are a {four_with_one}, which beats a "
            "{full_house}. Open with {cards}."
        )
    )
    straight_flush = phrase(
        "Five in a row of one suit are a {straight_flush}, the highest kind of all. Find yours, "
        "and play it."
    )
    low = phrase("Shed low cards while you lead, and keep high ones to win it back. Play {cards}.")
    guard = (
        phrase("The next player has one card left, so a single must be your highest. Stop them!")
        if rules.last_card_rule
        else phrase(
            "The next player has one card left, and a low single would let them out. Stop them "
            "with your highest."
        )
    )
    return Staged(
        (
            "4D 4C 4H 4S 5C 7H 8H 9C 9H TH JH KD 3H",
            "5D 6D 6C 6H 6S 7D 8D 9S TC JD QC KS 3S",
            "5H 5S 8C 8S TD QH QS KC KH AD AS 2C 2H",
            "7C 7S 9D TS JC JS QD AC AH 2D 2S 3D 3C",
        ),
        (
            Step(four, "4D 4C 4H 4S 5C", "6D 6C 6H 6S 7D, -, -"),
            Step(straight_flush, "7H 8H 9H TH JH", _ALL_PASS),
            Step(low, "9C", f"3S, {_ALL_PASS}, 8D 9S TC JD QC, {_ALL_PASS}, 5D, 8C, QD"),
            Step(guard, "3H", _ALL_PASS),
            Step(_PLAY_THE_REST, "KD"),
        ),
    )
