"""The table of options: how each appears in `/new`, the lobby, `/rules` and the command line.

To add an option, give `Rules` (or `Options`) a field, whose type lists its values. Then add a row
here, and translate its phrases.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.computer.levels import Level
from bot.languages import Language, phrase

Topic = Literal["play", "scoring", "ending"]


@dataclass(frozen=True, slots=True, kw_only=True)
class OptionSpec:
    """Each mapping goes from a value to a phrase."""

    description: str
    """For the menu of `/new`, and for `--help` unless `flag_help` is given."""
    labels: Mapping[Any, str] = field(default_factory=dict)
    """Short enough for a button."""
    format_label: Callable[[Language, Any], str] | None = None
    """The button's label for any value but `None`, where `labels` will not do."""
    shorthand: bool = False
    """Whether `/new` takes a value without the option's name."""
    needs: str | None = None
    """Another option: while that one is `None`, this one has no effect, and is not shown."""
    lobby_row: int
    lobby_values: Sequence[object] = ()
    """What its button steps through, if not every value."""
    lobby_notes: Mapping[Any, str] = field(default_factory=dict)
    fixed_in_practice: bool = False
    sentences: Mapping[Any, str] = field(default_factory=dict)
    """For `/rules`, under `topic`. They may quote any option, as in `{cap}`."""
    topic: Topic = "play"
    flag_for: Sequence[Literal["play", "arena"]] = ("play",)
    flag_help: str = ""

    def label(self, value: object, say: Language) -> str:
        if self.format_label and value is not None:
            return self.format_label(say, value)
        return say(self.labels[value])


LEVELS = {Level.EASY: phrase("easy"), Level.NORMAL: phrase("normal"), Level.HARD: phrase("hard")}

# Screens list the options in this order. The menu and the flags follow the order of the fields.
SPECS = {
    "players": OptionSpec(
        description=phrase("Seats at the table"),
        format_label=lambda say, number: say("{number} players", number=number),
        shorthand=True,
        lobby_row=1,
        sentences={3: phrase("Three play without the 3s, 2s, aces and ♥️K.")},
        flag_for=("play", "arena"),
    ),
    "cap": OptionSpec(
        description=phrase("The total that ends the match"),
        labels={None: phrase("No cap")},
        format_label=lambda say, cap: say("Cap {cap}", cap=cap),
        shorthand=True,
        lobby_row=1,
    ),
    "cap_on": OptionSpec(
        description=phrase("Which total counts toward the cap"),
        labels={"penalty": phrase("Cap on penalty"), "net": phrase("Cap on winnings")},
        needs="cap",
        lobby_row=4,
        lobby_notes={"net": phrase("With the cap on winnings, a match can run past 100 deals.")},
        sentences={
            "penalty": phrase("The match ends when someone's penalties reach {cap}."),
            "net": phrase("The match ends when someone's net reaches {cap}."),
        },
        topic="ending",
        flag_help="Which total the cap counts",
    ),
    "deals": OptionSpec(
        description=phrase("End after this many deals: 1 to 100, or none"),
        labels={None: phrase("No deal limit")},
        format_label=lambda say, deals: say.plural("{n} deal", "{n} deals", deals),
        lobby_row=1,
        lobby_values=(None, 1, 3, 5, 10, 20),
        flag_help="End after this many deals",
    ),
    "first_lead": OptionSpec(
        description=phrase("When ♦4 opens"),
        labels={
            "every_deal": phrase("♦4 opens every deal"),
            "first_deal": phrase("♦4 opens the first deal"),
        },
        lobby_row=2,
        flag_help="When the 4 of diamonds opens",
    ),
    "scoring": OptionSpec(
        description=phrase("How a deal is settled"),
        labels={"regular": phrase("Regular scoring"), "pairwise": phrase("Pairwise scoring")},
        lobby_row=2,
        sentences={
            "regular": phrase("Each loser pays their penalty to the winner."),
            "pairwise": phrase("Every two players settle the difference between their penalties."),
        },
        topic="scoring",
        flag_for=("play", "arena"),
    ),
    "must_beat": OptionSpec(
        description=phrase("Whoever can beat a play must"),
        labels={True: phrase("Must beat"), False: phrase("Free passing")},
        lobby_row=3,
        lobby_notes={
            True: phrase("• Whoever can beat a play must."),
            False: phrase("• House rule here: you may pass even when you could beat."),
        },
        sentences={True: phrase("If you can beat a play you must.")},
        flag_for=("play", "arena"),
    ),
    "last_card_rule": OptionSpec(
        description=phrase("Play your highest single before a last card"),
        labels={True: phrase("Last-card rule"), False: phrase("No last-card rule")},
        lobby_row=3,
        sentences={True: phrase("If the next player has one card, a single must be your highest.")},
        flag_for=("play", "arena"),
        flag_help="Highest single before a last card",
    ),
    "clock": OptionSpec(
        description=phrase("Seconds for a turn"),
        labels={None: phrase("No clock")},
        format_label=lambda say, seconds: say("{seconds} s a turn", seconds=seconds),
        lobby_row=3,
        fixed_in_practice=True,
        flag_for=(),
    ),
    "level": OptionSpec(
        description=phrase("How well the computers play"),
        labels=LEVELS,
        format_label=lambda say, level: say("Computer: {level}", level=say(LEVELS[level])),
        lobby_row=4,
    ),
    "hints": OptionSpec(
        description=phrase("Let players ask for hints"),
        labels={True: phrase("Hints on"), False: phrase("Hints off")},
        lobby_row=4,
        fixed_in_practice=True,
        flag_for=(),
    ),
    "preset": OptionSpec(
        description="preset", format_label=lambda _, value: f"preset: {value}", lobby_row=0
    ),
    "ranks": OptionSpec(
        description="ranks", format_label=lambda _, value: f"ranks: {value}", lobby_row=0
    ),
    "suits": OptionSpec(
        description="suits", format_label=lambda _, value: f"suits: {value}", lobby_row=0
    ),
    "straights": OptionSpec(
        description="straights", format_label=lambda _, value: f"straights: {value}", lobby_row=0
    ),
    "flushes": OptionSpec(
        description="flushes", format_label=lambda _, value: f"flushes: {value}", lobby_row=0
    ),
    "straight_flushes": OptionSpec(
        description="straight_flushes",
        format_label=lambda _, value: f"straight_flushes: {value}",
        lobby_row=0,
    ),
    "triples": OptionSpec(
        description="triples", format_label=lambda _, value: f"triples: {value}", lobby_row=0
    ),
    "bombs": OptionSpec(
        description="bombs", format_label=lambda _, value: f"bombs: {value}", lobby_row=0
    ),
    "pass_locks": OptionSpec(
        description="pass_locks", format_label=lambda _, value: f"pass_locks: {value}", lobby_row=0
    ),
    "multipliers": OptionSpec(
        description="multipliers",
        format_label=lambda _, value: f"multipliers: {value}",
        lobby_row=0,
    ),
    "twos": OptionSpec(
        description="twos", format_label=lambda _, value: f"twos: {value}", lobby_row=0
    ),
}
