"""Help and rules, for someone who has never seen the game."""

from collections.abc import Iterable

from bot.languages import Language
from bot.platform.screen import Screen, Style
from bot.screens import formatting
from bot.screens.pictures.rules import RulesPicture
from bot.screens.taps import Tap, Verb
from bot.tables.option_specs import Topic
from bot.tables.options import Options


def game_summary(say: Language) -> str:
    return say(
        "Everyone gets 13 cards. Be the first to play them all.\n"
        "\n"
        "1. The holder of ♦️4 opens with a single, a pair, a triple or five cards that include it.\n"
        "2. In turn, each player beats that with a higher play of as many cards. If you can beat "
        "it you must; if you cannot, I pass for you.\n"
        "3. When nobody can beat a play, its owner leads anything.\n"
        "4. The first empty hand wins the deal. The others take a penalty for their cards left.\n"
        "\n"
        "Low to high: 4 5 6 7 8 9 10 J Q K A 2 3, then ♦️ ♣️ ♥️ ♠️."
    )


def how_to_play(say: Language) -> Screen:
    text = say(
        "Your hand comes by DM, with a button for each legal play. You can also type one, such as "
        "3s, 99 or 56789.\n"
        "\n"
        "To play with friends, send /new in a group. To learn, start with a practice table."
    )
    rows = (
        (Tap(Verb.NEW).button(say("Practise against computers"), Style.PRIMARY, opens_dm=True),),
        (
            Tap(Verb.RULES).button(say("Rules")),
            Tap(Verb.HELP, value="commands").button(say("Commands")),
        ),
    )
    return Screen(f"{game_summary(say)}\n\n{text}", say("How to play Chu Da Di"), rows=rows)


def commands(menu: Iterable[tuple[str, str]], say: Language) -> Screen:
    lines = (f"/{name}{formatting.DOT}{say(description)}" for name, description in menu)
    back = Tap(Verb.HELP, value="start").button(say("Back"))
    return Screen("\n".join(lines), say("Commands"), rows=((back,),))


def rules(options: Options | None, say: Language, *, two_colours: bool = False) -> Screen:
    """With a table's options, or with none the defaults."""
    chosen = options or Options()
    lines = [
        say("Low to high: 4 5 6 7 8 9 10 J Q K A 2 3, then ♦️ ♣️ ♥️ ♠️."),
        say("Beat a single, pair, triple or five cards with a higher play of the same size."),
        say("Five cards: straight < flush < full house < four with one < straight flush."),
        say(
            "Runs go from 2-3-4-5-6 up to 10-J-Q-K-A. Flushes and straight flushes go by suit "
            "first."
        ),
        *_sentences(chosen, "play", say),
        say("Penalty: cards left × 1 (1-7), × 2 (8-9), × 3 (10-12) or × 4 (13)."),
        *_sentences(chosen, "scoring", say),
        *_sentences(chosen, "ending", say),
        say("The highest net wins the match."),
    ]
    if options:
        labels = (spec.label(value, say) for _, spec, value in options.in_effect())
        lines += ["", say("This table: {options}", options=formatting.DOT.join(labels))]
    return Screen(
        "\n".join(lines), say("Rules"), picture=RulesPicture(chosen.rules.players, two_colours)
    )


def _sentences(options: Options, topic: Topic, say: Language) -> list[str]:
    return [
        say(spec.sentences[value], **options.values())
        for _, spec, value in options.in_effect()
        if spec.topic == topic and value in spec.sentences
    ]
