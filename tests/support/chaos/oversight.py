"""What must hold of the open contests after any step."""

from tests.support.stored import Table


def faults_among(contests):
    yield from (f"{each}: nobody is in charge" for each in contests if _lacks_leader(each))
    tables = [each for each in contests if isinstance(each, Table)]
    for alone in (table for table in tables if table.alone and not table.paused):
        taken_up_at = max(alone.opened_at, alone.pause_changed_at)
        for table in tables:
            if table.opened_at > taken_up_at and set(alone.people) & set(table.people):
                yield f"{alone}: it was not set aside when its player sat down at {table}"


def _lacks_leader(contest):
    """A round's table is run by its tournament."""
    in_round = isinstance(contest, Table) and contest.tournament_id
    return contest.people and contest.leader is None and not in_round
