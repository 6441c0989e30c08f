"""What stored things mean, as plain data.

The keys here are those of `1b4718e/states.json` and never change. When the code's names do, only
what stands to the right of each key follows them.
"""

from bot.features.practice.mode import Practice
from bot.game import Kind, to_codes
from bot.store import people
from bot.tables.timers import Pace, next_due


async def of_table(tables, table_id):
    table = await tables.get(table_id)
    everyone = (await tables.database.read(people.by_id, range(1000))).values()
    due = next_due(table, Pace())
    # That release closed an idle table with no warning.
    notice = table.idle_limit.notice if due and due.idle else 0
    return {
        "version": table.version,
        "code": table.code,
        "practice": isinstance(table.mode, Practice),
        "rated": table.rated,
        "options": of_options(table.options),
        "host": table.host_id,
        "seats": [_of_seat(seat) for seat in table.seats],
        "newcomers": [_of_seat(seat) for seat in table.newcomers],
        "boards": [_of_board(board) for board in table.boards],
        "kicked": [person.id for person in everyone if table.has_kicked(person)],
        "awaited for the rematch": list(table.line.expected),
        "first table of the sitting": table.sitting_id,
        "pause": table.pause,
        "ending": table.ending,
        "waiting since": table.since,
        "next acts by itself at": due and due.at + notice,
        "match": table.match and _of_match(table.match),
    }


def of_options(options):
    rules = options.rules
    return {
        "players": rules.players,
        "first_lead": rules.first_lead,
        "scoring": rules.scoring,
        "cap": rules.cap,
        "cap_on": rules.cap_on,
        "deals": rules.deals,
        "must_beat": rules.must_beat,
        "last_card_rule": rules.last_card_rule,
        "clock": options.clock,
        "level": options.level,
        "hints": options.hints,
    }


def of_settings(settings):
    return {
        "sort_by_suit": settings.sort_by_suit,
        "two_colours": settings.two_colours,
        "text_only": settings.text_only,
        "play_only_move": settings.play_only_move,
    }


def _of_seat(seat):
    panel = seat.panel
    return {
        "name": seat.person and seat.person.name,
        "control": seat.control,
        "from chat": seat.chat_id,
        "deals missed": seat.joined_after,
        "open to newcomers": seat.spare,
        "timeouts": seat.timeouts,
        "votes to end": seat.votes_to_end,
        "menu": panel.menu,
        "menu's kind": Kind(panel.kind).name if panel.menu == "kind" else None,
        "menu's page": panel.page,
        "picks": to_codes(panel.picks),
        "posted for version": panel.repost_version,
        "waits for version": panel.urgent_version,
        "acted at": panel.acted_at,
    }


def _of_board(board):
    return {
        "chat": board.chat.title,
        "deals missed": board.joined_after,
        "posted for version": board.repost_version,
        "lost": board.lost,
    }


def _of_match(match):
    deal = match.deal
    return {
        "deal": match.number,
        "leader": deal.public.leader,
        "moves": [to_codes(move) if move else "pass" for move in deal.public.moves],
        "turn": deal.public.turn,
        "hands": [to_codes(hand) for hand in deal.hands],
        "penalties": [list(score.penalty) for score in match.scores],
        "nets": [list(score.net) for score in match.scores],
    }
