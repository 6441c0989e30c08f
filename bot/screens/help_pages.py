"""Help and rules, for someone who has never seen the game."""

from collections.abc import Iterable, Iterator

from bot.game import Kind, combination, from_codes
from bot.languages import Language, phrase
from bot.platform.screen import Row, Screen, in_rows
from bot.screens import formatting
from bot.screens.kind_names import kind_name
from bot.screens.pictures.rules import FIVES, SETS, RulesPicture
from bot.screens.rule_sentences import facts_of, paragraph, sentences
from bot.screens.taps import Tap, Verb
from bot.tables.option_specs import PRESET_NAMES, SPECS, TWO_HANDS
from bot.tables.options import Options

_UNSAID = ("players", "deals", "clock", "level", "hints")
"""The options that no sentence of the rules gives."""
_MAKE_UP = {Kind.STRAIGHT: phrase("{kind} (a run)"), Kind.FLUSH: phrase("{kind} (one suit)")}
"""For the kinds that neither their name nor an example makes plain."""


def game_summary(say: Language, options: Options) -> str:
    """A deal in four steps."""
    rules, facts = options.rules, facts_of(options, say)

    def rule(option: str) -> str:
        return say(SPECS[option].sentences[facts[option]], **facts)

    opening = [
        say("The holder of the lowest card dealt opens with a play that includes it.")
        if rules.undealt
        else say("The holder of {lowest} opens with a play that includes it.", **facts),
        say("A play is a single, a {pair}, a triple or five cards.", **facts)
        if rules.triples
        else say("A play is a single, a {pair} or five cards.", **facts),
    ]
    if rules.first_lead == "first_deal":
        opening.append(say("In later deals the last winner opens."))
    answering = [
        say("In turn, each player beats that with a higher play of as many cards."),
        say("If you can beat it you must; if you cannot, I pass for you.")
        if rules.must_beat
        else rule("must_beat"),
    ]
    if rules.pass_locks and SPECS["pass_locks"].has_effect(rules):
        answering.append(rule("pass_locks"))
    if rules.bombs:
        answering.append(say(SPECS["bombs"].lobby_notes[True], **facts))
    steps = (
        paragraph(opening),
        paragraph(answering),
        say("When all the others have passed, the last to play leads anything."),
        say("The first empty hand wins the deal. The others take a penalty for their cards left."),
    )
    each = rules.hand_size
    return "\n".join(
        [
            say("Everyone gets {number} cards. Be the first to play them all.", number=each),
            *(_fewer_players(options, say) if each * rules.players < len(rules.deck) else ()),
            "",
            *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
            "",
            rule("ranks"),
        ]
    )


def how_to_play(say: Language, options: Options | None = None, offers: Row = ()) -> Screen:
    text = say(
        "Your hand comes by DM, with a button for each legal play. You can also type one, such as "
        "3s, 99 or 56789.\n"
        "\n"
        "To play with friends, send /new in a group."
    )
    options = options or Options()
    which = say(
        "These are the {preset} rules. /new offers {others} too.",
        preset=options.name(say),
        others=formatting.comma_list(
            (say(name) for preset, name in PRESET_NAMES.items() if preset != options.preset), say
        ),
    )
    rows = (
        *in_rows(offers, 1),
        (
            Tap(Verb.RULES).button(say("Rules")),
            Tap(Verb.HELP, value="commands").button(say("Commands")),
        ),
    )
    body = "\n\n".join((game_summary(say, options), which, text))
    return Screen(body, say("How to play Chu Da Di"), rows=rows)


def commands(menu: Iterable[tuple[str, str]], say: Language) -> Screen:
    lines = (f"/{name}{formatting.DOT}{say(description)}" for name, description in menu)
    back = Tap(Verb.HELP, value="start").button(say("Back"))
    return Screen("\n".join(lines), say("Commands"), rows=((back,),))


def rules(
    options: Options,
    say: Language,
    *,
    two_colours: bool = False,
    table_id: int = 0,
    offers: Row = (),
) -> Screen:
    """All that it takes to begin. It must fit a picture's caption, so the rest is in `details`.

    Away from a table, it has a button for each other preset.
    """
    facts = facts_of(options, say)
    goal = [
        say("Play all your cards first to win a deal. Cards left are penalties."),
        *sentences(options, "match", say),
        say("The highest score wins the match."),
    ]
    lines = [
        paragraph(goal),
        "",
        *_named_kinds(options, say),
        "",
        *_fewer_players(options, say),
        say(SPECS["ranks"].sentences[options.rules.ranks], **facts),
        say(SPECS["triples"].sentences[options.rules.triples], **facts),
        say("When all the others have passed, the last to play leads anything."),
        *sentences(options, "play", say),
    ]
    others = []
    if table_id:
        labels = (
            spec.label(value, say)
            for option, spec, value in options.in_effect()
            if option in _UNSAID
        )
        lines += ["", say("This table: {options}", options=formatting.DOT.join(labels))]
    else:
        others = [
            Tap(Verb.RULES, value=preset).button(say(name))
            for preset, name in PRESET_NAMES.items()
            if preset != options.preset or options.amendments
        ]
    more = Tap(Verb.DETAILS, table_id, options.preset).button(say("Ties and scoring"))
    return Screen(
        "\n".join(lines),
        say("Rules") + formatting.DOT + options.name(say),
        rows=((more,), *in_rows(offers, 1), *in_rows(others, 3)),
        picture=RulesPicture(options.rules, two_colours),
    )


def details(options: Options, say: Language) -> Screen:
    """What decides between two plays of one kind, and how a deal is scored."""
    parts = ("\n".join(sentences(options, topic, say)) for topic in ("cards", "scoring"))
    return Screen("\n\n".join(parts), say("Ties and scoring") + formatting.DOT + options.name(say))


def _named_kinds(options: Options, say: Language) -> list[str]:
    """An example of each kind of play that the game has."""
    rules = options.rules

    def named(examples: Iterable[str]) -> Iterator[str]:
        for play in filter(None, (combination(from_codes(each), rules) for each in examples)):
            name = kind_name(play.kind, options.preset, say).capitalize()
            described = say(_MAKE_UP[play.kind], kind=name) if play.kind in _MAKE_UP else name
            yield f"{described} {formatting.play(play)}"

    if rules.bombs:
        bombs = say(SPECS["bombs"].lobby_notes[True], **facts_of(options, say))
        return [*named(SETS + FIVES), bombs]
    return [*named(SETS), say("Five cards, from low to high:"), *named(FIVES)]


def _fewer_players(options: Options, say: Language) -> list[str]:
    rules = options.rules
    if rules.players == 4:
        return []
    if rules.players == 2:
        return [say(TWO_HANDS)]
    if len(rules.deck) % rules.players == 0:
        return [say("Three play without the 3s, 2s, aces and ♥️K.")]
    lowest = formatting.card(rules.lowest_card)
    return [say("Three get 17 cards each, or 18 with {lowest}.", lowest=lowest)]
