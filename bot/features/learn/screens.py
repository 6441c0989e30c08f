"""What the guide says, and its panel."""

from dataclasses import replace
from typing import NamedTuple

from bot.features.learn.deals import script_for
from bot.features.learn.script import LEARNER
from bot.game import Kind, Move
from bot.game.scoring import multiplier_steps
from bot.languages import Language
from bot.platform.screen import Button, Row, Screen, Style
from bot.screens import formatting, illegal_moves, panel, panel_buttons
from bot.screens.kind_names import kind_name
from bot.screens.rule_sentences import facts_of, paragraph, sentences
from bot.screens.taps import Tap, Verb, cards_value
from bot.tables import scripts
from bot.tables.contest import Ending
from bot.tables.options import FIRST_CAP
from bot.tables.table import Table
from bot.tables.turns import RefusedMove
from bot.tables.views import PanelView

SKIP, PLAY = "skip", "play"
"""The values of the guide's own buttons. Any other names a preset."""


class Progress(NamedTuple):
    done: int
    steps: int


def progress(guide: Table) -> Progress:
    asks = script_for(guide.options.rules).asks
    return Progress(sum(turn < guide.turn for turn in asks), len(asks))


def teaching(guide: Table, say: Language) -> str:
    """What the learner is to do now, or to notice."""
    if guide.require_match().deal.public.winner is not None:
        return _score(guide, say)
    ask = script_for(guide.options.rules).asks.get(guide.turn)
    return say(ask, **facts(guide, say)) if ask else say("Well played. Now watch the others.")


def facts(guide: Table, say: Language) -> dict[str, object]:
    """Those of the rules, the name of each kind, the play to beat and the cards to play."""
    options, move = guide.options, scripts.next_move(guide)
    top = guide.require_match().deal.public.top
    return {
        **facts_of(options, say),
        **{kind.name.lower(): kind_name(kind, options.preset, say) for kind in Kind},
        "suit_order": " < ".join(formatting.SUITS[suit] for suit in options.rules.ranking.suits),
        "top": formatting.play(top) if top else "",
        "cards": formatting.play(move) if move else "",
    }


def _score(guide: Table, say: Language) -> str:
    """The first result explains penalties, and the second what comes of them."""
    _, *twos, settling = sentences(guide.options, "scoring", say)
    if guide.deals_over == 1:
        won = say("You won the deal! The others get a penalty point for each card left.")
        steps = multiplier_steps(guide.options.rules)[:1]
        many = (say("From {number} cards, the penalty is multiplied.", number=n) for n in steps)
        return paragraph([won, *many, *twos])
    match = say(
        "A match goes on until someone's penalties reach a limit, such as {cap}. The highest "
        "score wins it.",
        cap=FIRST_CAP,
    )
    return paragraph([settling, match])


def against_the_rules(refused: RefusedMove, say: Language) -> Screen:
    screen = illegal_moves.explained(refused, say)
    if refused.illegal.choices:
        return screen  # It only asks which play was meant.
    return Screen(paragraph([say("Good try."), screen.text]))


def off_script(tried: Move, wanted: Move, say: Language) -> Screen:
    if wanted is None:
        return Screen(say("That would work too, but this time try passing."))
    cards = formatting.play(wanted)
    if tried is None:
        return Screen(say("You may pass, but this time play {cards}.", cards=cards))
    return Screen(say("That is allowed, but save it for later. Play {cards} now.", cards=cards))


def hint(wanted: Move, say: Language) -> Screen:
    return Screen(say("Play {cards}", cards=formatting.play(wanted)) if wanted else say("Pass"))


def offer(preset: str, say: Language, style: Style = Style.PLAIN) -> Button:
    tap = Tap(Verb.LEARN, value=preset)
    return tap.button(say("🎓 Learn in five minutes"), style, opens_dm=True)


def guided(screen: Screen, guide: Table, view: PanelView, say: Language) -> Screen:
    """The usual panel, under what it teaches and with fewer buttons."""
    skip = Tap(Verb.LEARN, guide.id, SKIP).button(say("Skip"))
    keep = Tap(Verb.KEEP, guide.id).button(say("Keep the table"), Style.CHOSEN)
    if guide.pause or view.cards is None:
        return replace(screen, rows=(*screen.rows, (skip,)))
    # "Play anything" would contradict the step.
    unwanted = () if view.cards.public.top else panel.prompt_lines(view, view.cards, say)
    lines = [line for line in screen.text.split("\n") if line not in unwanted]
    done, steps = progress(guide)
    step = f"{done + (guide.on_turn == LEARNER)}/{steps}"
    title = (guide.mode.title(guide.opened_at, say), guide.options.name(say), step)
    rows: tuple[Row, ...] = ((skip,),)
    if guide.awaits_next_deal:
        rows, lines = ((screen.rows[0][0], skip),), []
    elif guide.on_turn == LEARNER:
        rows = _choices(guide, skip, say)
    if guide.closes_at:
        rows = (*rows[:-1], (*rows[-1], keep))
    text = "\n".join([*[""] * bool(screen.news), "🎓 " + teaching(guide, say), "", *lines])
    return replace(screen, title=formatting.DOT.join(title), text=text.rstrip(), rows=rows)


def _choices(guide: Table, skip: Button, say: Language) -> tuple[Row, ...]:
    """Legal plays, as on any panel. The right one is always among them, and not always first."""
    cards, wanted = guide.require_match().on_turn(), scripts.next_move(guide)
    plays = sorted(panel_buttons.useful_plays(cards), key=lambda play: play != wanted)
    page = sorted(map(sorted, panel_buttons.first_page(plays)))

    def tap(move: Move) -> Tap:
        return Tap(Verb.PLAY, guide.id, cards_value(move), guide.turn)

    rows = (
        tuple(
            tap(play).button(formatting.button_label(play, guide.options.preset, say))
            for play in row
        )
        for row in page
    )
    passing = [tap(None).button(say("Pass"), Style.DANGER)] if None in cards.legal() else []
    return (*rows, (*passing, skip))


def ending(guide: Table, say: Language) -> Screen:
    title = guide.mode.title(guide.opened_at, say)
    if guide.ending in (Ending.REPLACED, Ending.EXPIRED):
        return Screen(say("That guide is closed."), title)
    text = say("You can come back to the guide at any time.")
    if guide.ending is Ending.FINISHED:
        title, text = say("You know the game now"), say("Are you ready to play it for real?")
    play = Tap(Verb.LEARN, guide.id, PLAY).button(say("Play a real game"), Style.PRIMARY)
    rules = Tap(Verb.RULES, guide.id).button(say("Rules"))
    return Screen(text, title, rows=((play, rules),))
