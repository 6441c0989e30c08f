"""The command menu, the same on every platform. Say each description in a `Language`."""

from dataclasses import dataclass, replace

from bot.game.rules import MOST_LISTED
from bot.languages import phrase
from bot.tables.option_specs import SPECS
from bot.tables.options import CHOICES, spell
from bot.tournaments.options import CAP_OPTIONS


@dataclass(frozen=True, slots=True)
class Option:
    """An optional text argument."""

    name: str
    description: str
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label. Without any, the text is free."""
    suggests: bool = False
    """Whether `EventHandler.suggest` completes it."""


@dataclass(frozen=True, slots=True)
class MenuEntry:
    name: str
    description: str
    options: tuple[Option, ...] = ()
    names_cards: bool = False
    """If so, it is not offered where others would read what is typed after it."""


def _table_option(name: str) -> Option:
    spec, values = SPECS[name], CHOICES[name]
    if len(values) > MOST_LISTED:
        return Option(name, spec.description)
    if isinstance(values[0], bool):
        return Option(name, spec.description, (("true", phrase("On")), ("false", phrase("Off"))))
    labels = {**spec.labels, None: phrase("None")}
    choices = tuple((spell(value), labels.get(value, spell(value))) for value in values)
    return Option(name, spec.description, choices)


TABLE_OPTIONS = tuple(map(_table_option, CHOICES))
_TOURNAMENT_OPTIONS = (
    Option("rounds", phrase("How many rounds, before any final: 1 to 10")),
    Option("deals", phrase("How many deals in each round")),
    *(option for option in TABLE_OPTIONS if option.name not in (*CAP_OPTIONS, "deals")),
)
_WHICH_PRESET = (replace(_table_option("preset"), description=phrase("For which Big Two")),)

MENU = (
    MenuEntry("new", phrase("Open a table, or a practice table in a DM"), TABLE_OPTIONS),
    MenuEntry("tournament", phrase("Open sign-up for a game night"), _TOURNAMENT_OPTIONS),
    MenuEntry("daily", phrase("Play the deal of the day, and see who did best")),
    MenuEntry(
        "join",
        phrase("Take a seat"),
        (Option("code", phrase("An invitation code, for a table in another chat")),),
    ),
    MenuEntry("invite", phrase("Get a code that seats friends from another chat or app")),
    MenuEntry("deal", phrase("Start the match; computers fill the empty seats")),
    MenuEntry(
        "play",
        phrase("Play cards"),
        (Option("cards", phrase("The cards, such as 3s, 99 or 56789"), suggests=True),),
        names_cards=True,
    ),
    MenuEntry("pass", phrase("Pass your turn")),
    MenuEntry("hand", phrase("Show your hand, privately")),
    MenuEntry("games", phrase("List your tables, those waiting for you first")),
    MenuEntry("table", phrase("Post the board again")),
    MenuEntry("scores", phrase("Show the scores, deal by deal")),
    MenuEntry("auto", phrase("Let the computer play for you, or take over again")),
    MenuEntry("hint", phrase("Ask the computer what it would play")),
    MenuEntry("counter", phrase("Show or hide the cards that are still out")),
    MenuEntry("undo", phrase("Take back your last move, in practice")),
    MenuEntry("pause", phrase("Pause the match, or resume it")),
    MenuEntry("leave", phrase("Leave the table")),
    MenuEntry(
        "kick",
        phrase("Remove a player from the table"),
        (Option("player", phrase("Their name or seat number")),),
    ),
    MenuEntry("end", phrase("End the match, or vote to end it")),
    MenuEntry("top", phrase("Show the leaderboard and past champions"), _WHICH_PRESET),
    MenuEntry("stats", phrase("Show your wins, streaks and rating"), _WHICH_PRESET),
    MenuEntry("history", phrase("Replay or download past matches")),
    MenuEntry("rules", phrase("Show the rules and this table's options"), _WHICH_PRESET),
    MenuEntry("help", phrase("Learn how to play")),
    MenuEntry("language", phrase("Choose a language")),
    MenuEntry("settings", phrase("Choose how your hand is shown and played")),
    MenuEntry("forget", phrase("Remove your name, settings and ratings")),
)
