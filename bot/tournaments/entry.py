"""Entering a tournament, dropping out, and being removed."""

from dataclasses import replace

from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.seating import Actor
from bot.tournaments import boards
from bot.tournaments.tournament import Entrant, Status, Tournament

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 200


def require_organiser(tournament: Tournament, actor: Actor) -> None:
    """The organiser and the home chat's admins run a tournament."""
    tournament.require_open()
    if actor.person_id != tournament.host_id and actor.admin_of != tournament.boards[0].chat.id:
        raise Refused(Problem.ORGANISER_ONLY)


def takes_newcomers(tournament: Tournament) -> bool:
    """Someone who enters during a round plays from the next, unless that is the final."""
    return not tournament.ending and len(tournament.rounds) < tournament.planned_rounds


def enter(tournament: Tournament, now: float, person: Person, chat: Chat | None) -> Tournament:
    """Sign up or come back. A new chat gets a board of its own, if it can take one."""
    tournament.require_open()
    if tournament.account_signature(person) in tournament.removed:
        raise Refused(Problem.REMOVED_FROM_TOURNAMENT)
    entered = boards.add_board(tournament, chat) if chat else tournament
    number = tournament.number_of(person.id)
    if number is not None:
        entered = entered.with_status(number, Status.PLAYING)
        if entered is tournament:
            raise Refused(Problem.ALREADY_ENTERED)
        return entered.with_entrant(number, chat_id=chat.id) if chat else entered
    if not takes_newcomers(tournament):
        raise Refused(Problem.ENTRY_CLOSED)
    counted = (e for e in tournament.entrants if e.person and e.status is not Status.REMOVED)
    if len(list(counted)) >= MOST_ENTRANTS:
        raise Refused(Problem.TOURNAMENT_FULL)
    entrant = Entrant(person, chat.id if chat else None, joined_after=len(tournament.posts))
    entered = replace(entered, entrants=(*tournament.entrants, entrant))
    return entered if tournament.rounds else keep(entered, now)


def drop_out(tournament: Tournament, now: float, person_id: int) -> Tournament:
    """The points that they have earned stay in the standings."""
    tournament.require_open()
    number = tournament.number_of(person_id)
    if number is None or tournament.entrants[number].status in (Status.LEFT, Status.REMOVED):
        raise Refused(Problem.NOT_ENTERED)
    return _without(tournament, number, Status.LEFT)


def remove(tournament: Tournament, now: float, actor: Actor, person_id: int) -> Tournament:
    """A guest chat's admins may remove those who came from it."""
    tournament.require_open()
    number = tournament.number_of(person_id)
    target = None if number is None else tournament.entrants[number]
    if not (target and actor.admin_of is not None and target.chat_id == actor.admin_of):
        require_organiser(tournament, actor)
    if number is None or not (target and target.person) or target.status is Status.REMOVED:
        raise Refused(Problem.NO_SUCH_PLAYER)
    if person_id == actor.person_id:
        raise Refused(Problem.NO_SUCH_PLAYER)
    removed = (*tournament.removed, tournament.account_signature(target.person))
    rival = tournament.number_of(actor.person_id) is not None
    tournament = tournament.with_entrant(number, removed_by_rival=rival)
    return _without(replace(tournament, removed=removed), number, Status.REMOVED)


def forget(tournament: Tournament, now: float, person_id: int) -> Tournament:
    number = tournament.number_of(person_id)
    return replace(tournament) if number is None else _without(tournament, number, Status.LEFT)


def keep(tournament: Tournament, now: float) -> Tournament:
    """Begin anew the wait after which a sign-up, or a paused tournament, is closed."""
    tournament.require_open()
    return replace(tournament, kept_at=now, warned_at=None)


def _without(tournament: Tournament, number: int, status: Status) -> Tournament:
    if tournament.rounds:
        return tournament.with_status(number, status)
    entrants = tournament.entrants
    return replace(tournament, entrants=entrants[:number] + entrants[number + 1 :])
