"""Playing a turn of a finished deal again, against computers."""

from dataclasses import dataclass, replace

from bot.features.club import history
from bot.features.practice import opening
from bot.languages import Language, phrase
from bot.platform.screen import Button, Screen, Style
from bot.screens import formatting
from bot.screens.taps import Tap, Verb
from bot.service.gate import Transaction
from bot.store import scores, seats
from bot.tables import turns
from bot.tables.contest import Ending
from bot.tables.mode import Ability, Mode
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refusal, Refused
from bot.tables.table import Table, Turn
from bot.tables.views import TableView


class CoachProblem(Refusal):
    NOT_YOUR_DEAL = phrase("A review is for the players of that deal. /history replays it.")


@dataclass(frozen=True, slots=True)
class Retry(Mode):
    """The turn of a finished deal from which a table plays it again, and what it netted then."""

    name = "retry"
    alone = one_deal = True
    counted = False
    forbids = {Ability.REMATCH: Problem.OLD_BUTTON}

    table_id: int
    deal: int
    position: int
    net: int

    @property
    def first_move(self) -> int:
        return self.position

    def title(self, opened_at: float, say: Language) -> str:
        return say("Trying again")

    def require_replayable(self, opened_at: float, now: float) -> None:
        raise Refused(Problem.OLD_BUTTON)


def open_retry(tx: Transaction, person: Person, source: Table, number: int, position: int) -> Table:
    """Play a turn of theirs in a finished deal again, in place of any earlier retry."""
    past = history.past_deal(tx.connection, source, number)
    deal, seat = past.whole, past.whole.public.seat_of(position)
    if position >= len(deal.public.moves) or past.players[seat].person_id != person.id:
        raise Refused(CoachProblem.NOT_YOUR_DEAL)
    source.mode.require_replayable(source.opened_at, tx.now)
    net = scores.of_table(tx.connection, source.id, number)[-1].net[seat]
    retry, then = Retry(source.id, number, position, net), deal.rewound(position)
    for table_id in seats.alone(tx.connection, person.id, Retry.name):
        old = tx.load(table_id)
        if old.mode == retry and old.match and old.match.deal.public.moves == then.public.moves:
            return tx.apply(old, opening.take_up)
        tx.apply(old, lambda table, now: turns.end(table, Ending.REPLACED, now))
    return opening.open_deal(tx, person, replace(source.options, hints=True), then, seat, retry)


def ending(view: TableView, retry: Retry, say: Language) -> Screen:
    if view.ending is not Ending.FINISHED:
        return Screen(say("That try is closed."))
    seat = next(seat for seat, player in enumerate(view.players) if player.name is not None)
    now, then = formatting.signed(view.totals.net[seat]), formatting.signed(retry.net)
    text = say("This time {now}, and in the real deal {then}.", now=now, then=then)
    again = Tap(Verb.RETRY, retry.table_id, turn=Turn(retry.deal, retry.position))
    back = review_button(retry.table_id, retry.deal, say)
    return Screen(
        text + "\n" + say("It counts in no standings."),
        say("Trying again"),
        rows=((again.button(say("Try once more"), Style.PRIMARY), back),),
    )


def review_button(table_id: int, number: int, say: Language) -> Button:
    return Tap(Verb.REVIEW, table_id, turn=Turn(number, 0)).button(say("Review"))
