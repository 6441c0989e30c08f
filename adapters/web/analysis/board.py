"""A finished deal as the board's data, and what its reader's review adds."""

from collections.abc import Iterable, Mapping, Sequence

from adapters.web import protocol
from bot.computer.alternatives import Alternative
from bot.computer.review import Choice, Lesson
from bot.features.club.history import PastDeal
from bot.features.coach import screens
from bot.features.coach.reviews import Review
from bot.game import Card, Move, PublicView, SeatView
from bot.game.scoring import score_deal
from bot.languages import Language
from bot.screens import fault_sentences, formatting, move_log
from bot.screens.board import opening_line
from bot.screens.kind_names import kind_name
from bot.screens.names import names
from bot.screens.panel import by_suit
from bot.tables.participants import Person
from bot.tables.problems import Refused
from bot.tables.seat import Control
from bot.tables.table import Table


def analysis(
    table: Table, past: PastDeal, own: Review | None, reader: Person, now: float, say: Language
) -> protocol.Analysis:
    whole, who = past.whole, names(past.players, say)
    start = whole.rewound(0)
    hands = {seat: hand_codes(start.view(seat), reader) for seat in range(len(who))}
    nets = score_deal(whole.public.rules, whole.hands).net
    preset = table.options.preset
    return protocol.Analysis(
        table=table.id,
        deal=past.number,
        deals=past.deals,
        seats=seats(past, start.public.counts, hands, say),
        nets=[formatting.signed(net) for net in nets],
        you=own.seat if own else None,
        steps=[step(whole.public.rewound(stop), who, preset, say) for stop in past.stops],
        choices=[each.position for each in own.choices()] if own else [],
        no_retry=why_no_retry(table, now, say),
        two_colours=reader.settings.two_colours,
    )


def seats(
    past: PastDeal, counts: Sequence[int], shown: Mapping[int, list[str]], say: Language
) -> list[protocol.OpenSeat]:
    return [
        protocol.OpenSeat(
            name=name,
            computer=past.players[seat].control is Control.COMPUTER,
            cards=shown.get(seat, []),
            count=counts[seat],
        )
        for seat, name in enumerate(names(past.players, say))
    ]


def step(deal: PublicView, who: Sequence[str], preset: str, say: Language) -> protocol.Step:
    """The table just after the latest move that someone chose."""
    if not deal.moves:
        text = opening_line(deal, list(who), say)
        return protocol.Step(move=None, text=text, trick=[], top=None, on_turn=deal.turn)
    last, highest = move_log.last_move_of(deal), move_log.last_play_of(deal)
    lines = move_log.lines(deal, last, who, say)
    if deal.winner is not None:
        lines.append(say("the winning play"))
    play = deal.moves[highest]
    assert play is not None
    kind = formatting.BOMB * play.is_bomb + kind_name(play.kind, preset, say)
    latest = {deal.seat_of(position): position for position in deal.trick}
    return protocol.Step(
        move=_made(deal, last),
        text=formatting.DOT.join(lines),
        trick=[_made(deal, position) for position in latest.values()],
        top=protocol.Top(seat=deal.seat_of(highest), name=kind, open=deal.top is not None),
        on_turn=deal.turn,
    )


def _made(deal: PublicView, position: int) -> protocol.Made:
    cards = move_codes(deal.moves[position])
    return protocol.Made(position=position, seat=deal.seat_of(position), cards=cards)


def why_no_retry(table: Table, now: float, say: Language) -> str:
    try:
        table.mode.require_replayable(table.opened_at, now)
    except Refused as refused:
        return say(refused.problem.value)
    return ""


def marks(own: Review, say: Language) -> protocol.Marks:
    """They say that a move was a mistake, and leave the better one to be found."""
    return protocol.Marks(
        table=own.key.table_id,
        deal=own.key.deal,
        ready=own.lessons is not None,
        summary=[] if own.lessons is None else screens.summary(own, say),
        marks=[mark(each, say) for each in own.lessons or ()],
    )


def mark(lesson: Lesson, say: Language) -> protocol.Mark:
    label = say(
        "{severity}: about {points} points",
        severity=say(fault_sentences.SEVERITIES[lesson.severity]),
        points=f"{lesson.cost:.1f}",
    )
    return protocol.Mark(
        position=lesson.position, severity=lesson.severity.value, cost=lesson.cost, label=label
    )


def weighed(own: Review, choice: Choice, found: Sequence[Alternative]) -> protocol.Weighed:
    # It is the gaps that are rounded, so that each is the cost that a lesson gives.
    best = found[0].value
    options = [
        protocol.Valued(
            cards=move_codes(move),
            value=round(round(best, 1) - round(best - value, 1), 1),
            played=move == choice.played,
        )
        for move, value in found
    ]
    (played,) = (each for each in options if each.played)
    return protocol.Weighed(
        table=own.key.table_id,
        deal=own.key.deal,
        position=choice.position,
        cost=round(options[0].value - played.value, 1),
        options=options,
    )


def hand_codes(view: SeatView, reader: Person) -> list[str]:
    return _codes(by_suit(view) if reader.settings.sort_by_suit else view.hand)


def move_codes(move: Move) -> list[str]:
    return _codes(formatting.display_order(move) if move else ())


def _codes(cards: Iterable[Card]) -> list[str]:
    return [repr(card) for card in cards]
