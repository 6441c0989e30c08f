"""What happened when two moves were played out, in terms that a player can picture."""

from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    """Each is counted in every playout. The values are stored, and printed as JSON."""

    WENT_OUT = "went_out"
    """The player won the deal."""
    GOT_LEAD = "got_lead"
    """The player led again at some time, or went out."""
    MULTIPLIED = "multiplied"
    """The player's penalty was more than a point a card."""
    THREAT_WENT_OUT = "threat_went_out"
    """`seat`, who was nearly out, won the deal."""
    CARDS_LEFT = "cards_left"
    """How many the player held at the end."""
    OTHERS_CARDS_LEFT = "others_cards_left"
    """How many the others held between them at the end."""

    @property
    def counts_cards(self) -> bool:
        return self in (Outcome.CARDS_LEFT, Outcome.OTHERS_CARDS_LEFT)

    @property
    def is_good(self) -> bool:
        return self in (Outcome.WENT_OUT, Outcome.GOT_LEAD, Outcome.OTHERS_CARDS_LEFT)


class Evidence(NamedTuple):
    """An outcome that was clearly worse after one move than after another."""

    outcome: Outcome
    figures: tuple[float, float]
    """For the worse move and then the better: a percentage, or else the mean number of cards."""
    seat: int | None = None
