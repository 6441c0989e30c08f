"""One reader's whole page. Like a panel or a board, it is made from a view and nothing else."""

from collections.abc import Callable
from dataclasses import replace

from adapters.web.modes import round_of
from adapters.web.screens import controls, plain
from adapters.web.screens.advice import reworded
from adapters.web.screens.plain import Json, codes
from bot.game import PublicView, SeatView
from bot.game.cards import SUIT_CODES
from bot.game.scoring import total, toward_cap
from bot.languages import Language, phrase
from bot.platform.screen import Screen
from bot.screens import arithmetic, board, closing, formatting, move_log, panel, remarks
from bot.screens.counter import unseen
from bot.screens.kind_names import kind_name
from bot.screens.lobby import lobby
from bot.screens.names import names, table_name
from bot.screens.panel_buttons import useful_plays
from bot.screens.taps import Tap, Verb
from bot.screens.waiting import queue_lines
from bot.tables.seat import Control
from bot.tables.views import PanelView, ResultView, TableView

MOVES_LOGGED = 8
AWAITED_AT_HOME = phrase("It is your turn back at the table.")


def spectator_state(view: TableView, result: ResultView | None, say: Language) -> Json:
    state = _shared(view, None, result, say)
    if view.ending or view.deal is None:
        state["screen"] = plain.screen(board.board(view, say), lambda _: False, say)
    return state


def player_state(
    view: PanelView,
    result: ResultView | None,
    say: Language,
    offered: Callable[[str], bool],
    ending: Screen | None = None,
) -> Json:
    """An `ending` takes the place of an ended table's own."""
    table, cards = view.table, view.cards
    state = _shared(table, cards.seat if cards else None, result, say)
    state["controls"] = list(controls.controls(view, say, offered))
    state["phrases"] = controls.phrases(view, say)
    state["preferences"] = {
        "sortBySuit": view.preferences.sort_by_suit,
        "twoColours": view.preferences.two_colours,
    }
    if warning := closing.warning(table, say, forfeits=view.would_forfeit):
        state["notices"] = [warning, *_notices(table, say)]
    if table.deal is None and view.seat is not None and not (table.ending or table.mode.alone):
        # Unlike a panel, a page has no board beside it.
        shown, join = replace(lobby(table, say), title=""), Tap(Verb.JOIN, table.id).data
        state["screen"] = plain.screen(shown, lambda data: data != join and offered(data), say)
    elif table.ending or cards is None:
        state["screen"] = plain.screen(ending or panel.panel(view, say), offered, say)
    else:
        state["prompt"] = panel.prompt_lines(view, cards, say)
        state["hand"] = _hand(view, cards, say)
        state["counter"] = _counter(cards) if view.panel.counter else None
    return state


def _shared(view: TableView, you: int | None, result: ResultView | None, say: Language) -> Json:
    deal, rules, who = view.deal, view.options.rules, names(view.players, say)
    ordinary = deal and not view.mode.one_deal
    subtitle = [
        view.options.name(say),
        formatting.deal_title(view.turn.deal, rules, say) if ordinary else "",
        say("ends at {cap}", cap=rules.cap) if rules.cap else "",
    ]
    warning = closing.warning(view, say, forfeits=False)
    clock = view.turn_ends_at and {"endsAt": view.turn_ends_at, "seconds": view.options.clock}
    return {
        "type": "state",
        "table": view.id,
        "title": table_name(view, say),
        "subtitle": formatting.DOT.join(filter(None, subtitle)),
        "phase": _phase(view),
        "inTournament": round_of(view.mode) is not None,
        "turn": view.turn,
        "seats": _seats(view, deal, you, who, say) if deal else [],
        "you": you,
        "onTurn": view.on_turn,
        "top": deal and _top(deal, view.options.preset, say),
        "cap": rules.cap,
        "clock": clock,
        "prompt": [],
        "notices": [*filter(None, [warning]), *_notices(view, say)],
        "log": move_log.lines(deal, 0, who, say, MOVES_LOGGED) if deal else [],
        "hand": None,
        "controls": [],
        "phrases": [],
        "counter": None,
        "result": result and _result(result, say),
        "screen": None,
        "preferences": {"sortBySuit": False, "twoColours": False},
    }


def _phase(view: TableView) -> str:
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
) -> list[Json]:
    rules, totals = deal.rules, view.totals
    points = toward_cap(rules, totals) if rules.cap else totals.net
    moves = {deal.seat_of(position): deal.moves[position] for position in deal.trick}
    laid = {seat: codes(formatting.display_order(m) if m else ()) for seat, m in moves.items()}
    said = {each.seat: remarks.wording(each.phrase, say) for each in view.remarks}
    positions = {} if you is None else panel.positions(you, rules.players, say)
    return [
        {
            "name": name,
            "position": positions.get(seat, ""),
            "computer": view.players[seat].control is Control.COMPUTER,
            "count": deal.counts[seat],
            "points": points[seat],
            "totals": formatting.seat_totals(rules, totals, seat, say),
            "notes": board.seat_notes(view, deal, seat, say),
            "move": laid.get(seat),
            "remark": said.get(seat, ""),
        }
        for seat, name in enumerate(who)
    ]


def _top(deal: PublicView, preset: str, say: Language) -> Json | None:
    position = move_log.last_play_of(deal)
    if not deal.moves or (play := deal.moves[position]) is None:
        return None
    name = formatting.BOMB * play.is_bomb + kind_name(play.kind, preset, say)
    return {"seat": deal.seat_of(position), "name": name, "open": deal.top is not None}


def _hand(view: PanelView, cards: SeatView, say: Language) -> Json:
    table = view.table
    # Someone who is away takes the seat back by moving.
    free = table.players[cards.seat].control is not Control.AUTOPILOT
    may_move = table.on_turn == cards.seat and free
    plays = useful_plays(cards) if may_move else ()
    labels = {
        kind: say("Play this {kind}", kind=kind_name(kind, table.options.preset, say))
        for kind in {play.kind for play in plays}
    }
    return {
        "byRank": codes(cards.hand),
        "bySuit": codes(panel.by_suit(cards)),
        "mayMove": may_move,
        "plays": [
            {"cards": codes(formatting.display_order(play)), "label": labels[play.kind]}
            for play in plays
        ],
        "mayPass": may_move and None in cards.legal(),
    }


def _counter(cards: SeatView) -> list[Json]:
    rules, out = cards.public.rules, unseen(cards)
    ranks = dict.fromkeys(card.rank for card in reversed(rules.ranking.sort(rules.deck)))
    return [
        {"rank": rank.label, "suits": "".join(SUIT_CODES[c.suit] for c in out if c.rank is rank)}
        for rank in ranks
    ]


def _result(view: ResultView, say: Language) -> Json:
    rules, who = view.options.rules, names(view.players, say)
    totals = total(rules, view.scores)
    winner = who[view.deal.seat_of(len(view.deal.moves) - 1)]
    seats = [
        {
            "name": who[seat],
            "left": codes(left),
            "working": arithmetic.working(rules, left, say) if left else "",
            "net": arithmetic.net(rules, view.scores[-1], seat),
            "totals": formatting.seat_totals(rules, totals, seat, say),
        }
        for seat, left in enumerate(view.left)
    ]
    return {
        "deal": view.number,
        "title": say("{name} wins deal {number}", name=winner, number=view.number),
        "seats": seats,
        "note": arithmetic.settlement(rules, say),
    }
