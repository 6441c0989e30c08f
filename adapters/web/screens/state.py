"""One reader's whole page. Like a panel or a board, it is made from a view and nothing else."""

from adapters.web import protocol
from adapters.web.protocol import State
from adapters.web.screens import controls, plain
from adapters.web.screens.advice import reworded
from adapters.web.screens.lobby import lobby
from adapters.web.screens.passed_for import passed_for
from adapters.web.screens.plain import Offered, codes
from adapters.web.screens.result import deal_result, mark_winner
from bot.chat.actions import Action
from bot.game import PublicView, SeatView
from bot.game.cards import SUIT_CODES
from bot.game.scoring import toward_cap
from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens import board, closing, formatting, move_log, panel, remarks
from bot.screens.counter import undealt_note, unseen
from bot.screens.kind_names import kind_name
from bot.screens.names import names, table_name
from bot.screens.panel_buttons import useful_plays
from bot.screens.waiting import queue_lines
from bot.tables.seat import Control
from bot.tables.views import PanelView, ResultView, TableView

MOVES_LOGGED = 8


def spectator_state(view: TableView, result: ResultView | None, say: Language) -> State:
    state = _shared(view, None, result, say)
    if view.ending or view.deal is None:
        state.screen = plain.screen(board.board(view, say), lambda _: False, say)
    return state


def player_state(
    view: PanelView,
    result: ResultView | None,
    say: Language,
    offered: Offered,
    ending: Screen | None = None,
) -> State:
    """An `ending` takes the place of an ended table's own."""
    table, cards = view.table, view.cards
    state = _shared(table, cards.seat if cards else None, result, say)
    state.controls = [
        each
        for each in controls.controls(view, say)
        if offered(Action(each.data.verb, table_id=each.data.table))
    ]
    state.phrases = controls.phrases(view, say)
    state.preferences = protocol.Preferences.model_validate(view.preferences, from_attributes=True)
    if warning := closing.warning(table, say, forfeits=view.would_forfeit):
        state.notices = [warning, *_notices(table, say)]
    if table.deal is None and view.seat is not None and not table.ending:
        state.lobby = lobby(table, view.seat, offered, say)
    elif table.ending or cards is None:
        state.screen = plain.screen(ending or panel.panel(view, say), offered, say)
        mark_winner(state, table, say)
    else:
        state.idle = controls.idle(view, state.controls, say)
        state.passed_for = passed_for(view, cards, say)
        state.prompt = panel.prompt_lines(view, cards, say)
        state.hand = _hand(view, cards, say)
        if view.panel.counter:
            state.counter, state.counter_note = _counter(cards), undealt_note(cards, say)
    return state


def _shared(view: TableView, you: int | None, result: ResultView | None, say: Language) -> State:
    deal, rules, who = view.deal, view.options.rules, names(view.players, say)
    ordinary = deal and not view.mode.one_deal
    subtitle = [
        view.options.name(say),
        formatting.deal_title(view.turn.deal, rules, say) if ordinary else "",
        formatting.cap_title(rules, say),
    ]
    warning = closing.warning(view, say, forfeits=False)
    ends_at, seconds = view.turn_ends_at, view.options.clock
    return State(
        table=view.id,
        title=table_name(view, say),
        subtitle=formatting.DOT.join(filter(None, subtitle)),
        phase=_phase(view),
        turn=view.turn,
        seats=_seats(view, deal, you, who, say) if deal else [],
        you=you,
        on_turn=view.on_turn,
        top=_top(deal, view.options.preset, say) if deal else None,
        cap=rules.cap,
        clock=protocol.Clock(ends_at=ends_at, seconds=seconds) if ends_at and seconds else None,
        notices=[*filter(None, [warning]), *_notices(view, say)],
        log=move_log.lines(deal, 0, who, say, MOVES_LOGGED) if deal else [],
        result=deal_result(result, view, you, say) if result else None,
    )


def _phase(view: TableView) -> protocol.Phase:
    if view.ending or view.deal is None:
        return "ended" if view.ending else "lobby"
    return "playing" if view.deal.winner is None else "between"


def _notices(view: TableView, say: Language) -> list[str]:
    if view.ending or view.deal is None:
        return []
    lines = [*board.status_lines(view, say), *queue_lines(view, say)]
    return [reworded(line, say) for line in lines]


def _seats(
    view: TableView, deal: PublicView, you: int | None, who: list[str], say: Language
) -> list[protocol.Seat]:
    rules, totals = deal.rules, view.totals
    points = toward_cap(rules, totals) if rules.cap else totals.net
    moves = {deal.seat_of(position): deal.moves[position] for position in deal.trick}
    laid = {seat: codes(formatting.display_order(m) if m else ()) for seat, m in moves.items()}
    said = {each.seat: remarks.wording(each.phrase, say) for each in view.remarks}
    positions = {} if you is None else panel.positions(you, rules.players, say)
    return [
        protocol.Seat(
            name=name,
            position=positions.get(seat, ""),
            computer=view.players[seat].control is Control.COMPUTER,
            count=deal.counts[seat],
            points=points[seat],
            totals=formatting.seat_totals(rules, totals, seat, say) if view.scores else "",
            notes=board.seat_notes(view, deal, seat, say),
            move=laid.get(seat),
            remark=said.get(seat, ""),
        )
        for seat, name in enumerate(who)
    ]


def _top(deal: PublicView, preset: str, say: Language) -> protocol.Top | None:
    position = move_log.last_play_of(deal)
    if not deal.moves or (play := deal.moves[position]) is None:
        return None
    name = formatting.BOMB * play.is_bomb + kind_name(play.kind, preset, say)
    return protocol.Top(seat=deal.seat_of(position), name=name, open=deal.top is not None)


def _hand(view: PanelView, cards: SeatView, say: Language) -> protocol.Hand:
    table = view.table
    # Someone who is away takes the seat back by moving.
    free = table.players[cards.seat].control is not Control.AUTOPILOT
    may_move = table.on_turn == cards.seat and free
    plays = useful_plays(cards) if may_move else ()
    labels = {
        kind: say("Play this {kind}", kind=kind_name(kind, table.options.preset, say))
        for kind in {play.kind for play in plays}
    }
    return protocol.Hand(
        by_rank=codes(cards.hand),
        by_suit=codes(panel.by_suit(cards)),
        may_move=may_move,
        plays=[
            protocol.Play(cards=codes(formatting.display_order(play)), label=labels[play.kind])
            for play in plays
        ],
        may_pass=may_move and None in cards.legal(),
    )


def _counter(cards: SeatView) -> list[protocol.RankOut]:
    rules, out = cards.public.rules, unseen(cards)
    ranks = dict.fromkeys(card.rank for card in reversed(rules.ranking.sort(rules.deck)))
    suits = {rank: "".join(SUIT_CODES[c.suit] for c in out if c.rank is rank) for rank in ranks}
    return [protocol.RankOut(rank=rank.label, suits=suits[rank]) for rank in ranks]
