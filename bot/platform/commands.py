"""The command menu, the same on every platform. Say each description in a `Language`."""

from dataclasses import dataclass

from bot.languages import phrase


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


def _numbers(*values: int) -> tuple[tuple[str, str], ...]:
    return tuple((str(value), str(value)) for value in values)


_ON_OFF = (("true", phrase("On")), ("false", phrase("Off")))
_NONE = ("none", phrase("None"))

TABLE_OPTIONS = (
    Option("players", phrase("Seats at the table"), _numbers(4, 3)),
    Option(
        "first_lead",
        phrase("When ♦4 opens"),
        (
            ("every_deal", phrase("♦4 opens every deal")),
            ("first_deal", phrase("♦4 opens the first deal")),
        ),
    ),
    Option(
        "scoring",
        phrase("How a deal is settled"),
        (("regular", phrase("Regular scoring")), ("pairwise", phrase("Pairwise scoring"))),
    ),
    Option("cap", phrase("The total that ends the match"), (*_numbers(30, 50, 100), _NONE)),
    Option(
        "cap_on",
        phrase("Which total counts toward the cap"),
        (("penalty", phrase("Cap on penalty")), ("net", phrase("Cap on winnings"))),
    ),
    Option("deals", phrase("End after this many deals: 1 to 100, or none")),
    Option("must_beat", phrase("Whoever can beat a play must"), _ON_OFF),
    Option("last_card_rule", phrase("Play your highest single before a last card"), _ON_OFF),
    Option("clock", phrase("Seconds for a turn"), (*_numbers(30, 60, 120), _NONE)),
    Option(
        "level",
        phrase("How well the computers play"),
        (("easy", phrase("easy")), ("normal", phrase("normal")), ("hard", phrase("hard"))),
    ),
    Option("hints", phrase("Let players ask for hints"), _ON_OFF),
)

MENU = (
    MenuEntry("new", phrase("Open a table, or a practice table in a DM"), TABLE_OPTIONS),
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
    ),
    MenuEntry("pass", phrase("Pass your turn")),
    MenuEntry("hand", phrase("Show your hand, privately")),
    MenuEntry("table", phrase("Post the board again")),
    MenuEntry("scores", phrase("Show the scores, deal by deal")),
    MenuEntry("auto", phrase("Let the computer play for you, or take over again")),
    MenuEntry("hint", phrase("Ask the computer what it would play")),
    MenuEntry("pause", phrase("Pause the match, or resume it")),
    MenuEntry("leave", phrase("Leave the table")),
    MenuEntry(
        "kick",
        phrase("Remove a player from the table"),
        (Option("player", phrase("Their name or seat number")),),
    ),
    MenuEntry("end", phrase("End the match, or vote to end it")),
    MenuEntry("top", phrase("Show this chat's leaderboard")),
    MenuEntry("stats", phrase("Show your wins, streaks and rating")),
    MenuEntry("history", phrase("Replay or download past matches")),
    MenuEntry("rules", phrase("Show the rules and this table's options")),
    MenuEntry("help", phrase("Learn how to play")),
    MenuEntry("language", phrase("Choose a language")),
    MenuEntry("settings", phrase("Choose how your hand is shown and played")),
    MenuEntry("forget", phrase("Remove your name, settings and ratings")),
)
