"""Why a tournament turns a request down."""

from bot.languages import phrase
from bot.tables.problems import Refusal


class TournamentProblem(Refusal):
    ORGANISER_ONLY = phrase(
        "In a tournament, only the organiser or an admin can do that, in its own chat."
    )
    TOURNAMENT_HERE = phrase("This chat has a tournament under way, which /table shows.")
    TOURNAMENT_ENDED = phrase("That tournament is over.")
    TOURNAMENT_NOT_STARTED = phrase("The tournament has not started yet.")
    TOURNAMENT_PAUSED = phrase("The tournament is paused, until the organiser sends /pause again.")
    TOURNAMENT_FULL = phrase("This tournament is full: it takes 200 people.")
    TOO_FEW_ENTRANTS = phrase(
        "A tournament needs at least four people, so wait for more to tap Join."
    )
    ALREADY_ENTERED = phrase("You are in this tournament already.")
    NOT_ENTERED = phrase("You are not playing in this tournament.")
    ENTRY_CLOSED = phrase("The last round has begun, so it is too late to enter.")
    REMOVED_FROM_TOURNAMENT = phrase("You were removed from this tournament.")
    ROUND_UNDER_WAY = phrase("A round is being played, and the next starts by itself.")
    NOT_IN_ROUND = phrase("You have no cards just now. /scores shows how the tournament stands.")
    BAD_ROUNDS = phrase("A tournament has 1 to 10 rounds, as in /tournament rounds=3 deals=2.")
    ROUND_HAS_NO_CAP = phrase(
        "A round has no cap: set its length with deals, as in /tournament deals=3."
    )
    CLOCK_NEEDED = phrase("A tournament needs a turn clock, or one player could hold up everyone.")
