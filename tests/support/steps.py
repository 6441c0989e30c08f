"""Taking a table's pure steps as the gate and the scheduler would, and reading the outcome."""

from dataclasses import replace

import pytest

from bot.delivery.recipients import live_screen, recipients_of
from bot.service.timer_steps import run_timer
from bot.tables import calls
from bot.tables.participants import Person
from bot.tables.problems import Refused
from bot.tables.timers import Pace, next_due


def stepped(table, step, *args, **named):
    """The time is the step's first argument that is a float."""
    after = step(table, *args, **named)
    now = next((each for each in args if isinstance(each, float)), after.since)
    return replace(calls.announce(table, after, now), version=table.version + 1)


def refusal(step, *args, **named):
    with pytest.raises(Refused) as refused:
        step(*args, **named)
    return refused.value.problem


def after_timer(table, late=0.0):
    """The table once its next timer has run."""
    due = next_due(table, Pace())
    move = None if table.on_turn is None else table.match.deal.on_turn().legal()[0]
    return stepped(table, run_timer, float(due.at + late), due.timer, move, after_outage=False)


def screen_of(table, who):
    """A person's panel, or a chat's board."""
    readers = recipients_of(table, who.platform)
    reader = next(r for r in readers if (type(r.who), r.who.id) == (type(who), who.id))
    return live_screen(table, reader, table.since, {})


def buzzed(before, after):
    """The ids of the people whose phones a step makes buzz."""
    old = {key: seat.panel.repost_version for key, seat in before.people.items()}
    return {
        reader.who.id
        for reader in recipients_of(after, "test")
        if isinstance(reader.who, Person)
        and reader.repost_version != old.get(reader.who.id)
        and screen_of(after, reader.who).alert
    }
