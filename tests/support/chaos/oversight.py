"""What must hold of the open contests after any step."""

from tests.support.stored import Table


def faults_among(contests, visitors):
    """`visitors` are the names of those who have only a browser."""
    unled = (each for each in contests if _lacks_leader(each, visitors))
    yield from (f"{each}: nobody is in charge" for each in unled)
    tables = [each for each in contests if isinstance(each, Table)]
    for table in tables:
        if table.leader in visitors:
            yield f"{table}: a guest is its host"
        if table.rated and visitors.intersection(table.names):
            yield f"{table}: it is rated, though a guest sits at it"
    for alone in (table for table in tables if table.alone and not table.paused):
        taken_up_at = max(alone.opened_at, alone.pause_changed_at)
        for table in tables:
            if table.opened_at > taken_up_at and set(alone.people) & set(table.people):
                yield f"{alone}: it was not set aside when its player sat down at {table}"


def _lacks_leader(contest, visitors):
    """A round's table is run by its tournament, and one of guests only by nobody."""
    in_round = isinstance(contest, Table) and contest.tournament_id
    return set(contest.people) - visitors and contest.leader is None and not in_round
