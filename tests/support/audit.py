"""An onlooker who reads every message and the database, and notes each broken promise."""

import json
import re
import sqlite3
from collections import defaultdict

from bot.game import from_codes, replay
from tests.support.reading import CARD, cards_in, totals_in

_DEAL = re.compile(r"[Dd]eal (\d+)")
_PLAY = re.compile(f"^(Computer \\d|P\\w+) ((?:{CARD.pattern} ?)+)(?:·.*)?$", re.MULTILINE)
_ALWAYS_PUBLIC = set(from_codes("4D"))


class Audit:
    def __init__(self, database_file):
        self.faults = []
        self.messages = 0
        self._database = sqlite3.connect(f"file:{database_file}?mode=ro", uri=True)
        self._groups = {}
        self._shown = defaultdict(set)

    def close(self):
        self._database.close()

    def follow(self, standin, group, dms):
        for chat in (group, *dms):
            self._groups[chat] = (standin.platform, str(group.id))

    def see(self, message):
        """Every card in a message must be its reader's, or played, or of a finished deal."""
        self.messages += 1
        cards = cards_in(" ".join([message.text, *(key.label for key in message.keys)]))
        if cards <= _ALWAYS_PUBLIC or message.chat not in self._groups:
            return
        table_id, table = self._table(self._groups[message.chat])
        deal = int(_DEAL.search(message.text)[1])
        for name, play, *_ in _PLAY.findall(message.text):
            self._shown[table_id].add((deal, name, frozenset(cards_in(play))))
        if deal <= table["deals_over"]:
            return
        known = set(from_codes(" ".join(m for m in table["deal"]["moves"] if m != "pass")))
        if reader := message.only_for or message.chat.owner:
            seat = self._names(table).index(reader.name)
            known |= set(from_codes(table["deal"]["hands"][seat]))
        if cards - known - _ALWAYS_PUBLIC:
            self.faults.append(f"table {table_id}: a card leaked in deal {deal}")

    def finished(self, group, endings):
        """Hold a match that has ended to its record. Returns the number of its plays."""
        table_id, table = self._table(self._groups[group])
        records = self._rows("SELECT record FROM deals WHERE table_id=? ORDER BY number", table_id)
        rules = {k: v for k, v in table["options"].items() if k not in ("clock", "level", "hints")}
        record = {"version": 1, "rules": rules, "deals": [json.loads(r) for (r,) in records]}
        deals = {match.number: match for match in replay(record)}
        last, names = deals[len(deals)], self._names(table)
        made = {
            (number, names[match.deal.public.seat_of(position)], frozenset(move))
            for number, match in deals.items()
            for position, move in enumerate(match.deal.public.moves)
            if move
        }
        stored = self._rows(
            "SELECT sum(penalty), sum(net) FROM scores WHERE table_id=?"
            " GROUP BY seat ORDER BY seat",
            table_id,
        )
        shown = self._shown.pop(table_id, set())
        for broken, fault in (
            (not last.over, "it ended early"),
            (not shown, "no play was seen"),
            (shown - made, "a play that was shown is not in the record"),
            (stored != list(zip(*last.totals, strict=True)), "its totals differ from a replay"),
            (any(totals_in(m) != stored for m in endings), "an ending shows other totals"),
        ):
            if broken:
                self.faults.append(f"table {table_id}: {fault}")
        return len(made)

    def _table(self, group):
        ((table_id, snapshot),) = self._rows(
            "SELECT t.id, t.snapshot FROM chats c JOIN showings s ON s.chat_id=c.id"
            " JOIN tables t ON t.id=s.table_id WHERE c.platform=? AND c.channel_id=?",
            *group,
        )
        return table_id, json.loads(snapshot)

    def _names(self, table):
        return [
            self._rows("SELECT name FROM people WHERE id=?", seat["person"])[0][0]
            if seat["person"]
            else f"Computer {number}"
            for number, seat in enumerate(table["seats"], 1)
        ]

    def _rows(self, query, *values):
        return self._database.execute(query, values).fetchall()
