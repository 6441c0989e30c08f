"""An onlooker who reads every message and the database, and notes each broken promise."""

import json
import re
import sqlite3
from collections import Counter, defaultdict

from bot.game import Rules, from_codes, replay
from bot.game.records import rules_record
from bot.game.scoring import TWO_OF_SPADES
from bot.tables.options import Options
from tests.support.friends import BOT_WILL_PASS
from tests.support.reading import CARD, cards_in, plays_on, totals_in

_DEAL = re.compile(r"[Dd]eal (\d+)")
_PLAY = re.compile(f"^(Computer \\d|P\\w+) (?:💣 ?)?((?:{CARD.pattern} ?)+)(?:·.*)?$", re.MULTILINE)


class Audit:
    def __init__(self, database_file):
        self.faults = []
        self.messages = self.announced_passes = 0
        self._database = sqlite3.connect(f"file:{database_file}?mode=ro", uri=True)
        self._groups = {}
        self._options = {}
        self._shown = defaultdict(set)

    def close(self):
        self._database.close()

    def follow(self, standin, group, dms, options):
        """The table is judged by the `options` that its host asks for, not by any it stores."""
        for chat in (group, *dms):
            self._groups[chat] = (standin.platform, str(group.id))
            self._options[chat] = options

    def see(self, message):
        """Every card in a message must be its reader's, or played, or of a finished deal."""
        self.messages += 1
        if BOT_WILL_PASS.search(message.text):
            self._see_automatic_pass(message)
        cards = cards_in(" ".join([message.text, *(key.label for key in message.keys)]))
        if not cards or message.chat not in self._groups:
            return
        rules = self._options[message.chat].rules
        if not (named := _DEAL.search(message.text)):
            # The lobby names cards from the table's rules, and before that /help from the default.
            doubling = {TWO_OF_SPADES} if rules.twos == "spade" else set()
            if cards - {rules.lowest_card, Rules().lowest_card} - doubling:
                self.faults.append(f"a card was shown outside any deal: {message.text!r}")
            return
        table_id, table = self._table_in(message)
        deal = int(named[1])
        for name, play, *_ in _PLAY.findall(message.text):
            self._shown[table_id].add((deal, name, frozenset(cards_in(play))))
        if deal <= table["deals_over"]:
            return
        known = set(from_codes(" ".join(m for m in table["deal"]["moves"] if m != "pass")))
        if table["deal"]["leader"] is None:
            known.add(rules.lowest_card)
        if reader := message.only_for or message.chat.owner:
            seat = self._names(table).index(reader.name)
            known |= set(from_codes(table["deal"]["hands"][seat]))
        if cards - known:
            self.faults.append(f"table {table_id}: a card leaked in deal {deal}")

    def _see_automatic_pass(self, message):
        self.announced_passes += 1
        if not (message.only_for or message.chat.owner):
            self.faults.append("a group was told that a pass is automatic")
        if "You cannot beat" in message.text and plays_on(message):
            self.faults.append("someone with a play was told that they cannot beat")

    def finished(self, group, endings):
        """Hold a match that has ended to its record. Returns its plays and passes, counted."""
        return self._check(*self._table(self._groups[group]), self._options[group], endings)

    def _replayed(self, table_id, options):
        """The match as each deal ended, by that deal's number."""
        records = self._rows("SELECT record FROM deals WHERE table_id=? ORDER BY number", table_id)
        rules = rules_record(options.rules)
        record = {"version": 1, "rules": rules, "deals": [json.loads(r) for (r,) in records]}
        return {match.number: match for match in replay(record)}

    def _check(self, table_id, table, options, endings):
        deals = self._replayed(table_id, options)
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
        counted_under = self._rows("SELECT preset FROM tables WHERE id=?", table_id)
        shown = self._shown.pop(table_id, set())
        for broken, fault in (
            (not last.over, "it ended early"),
            (counted_under != [(options.preset,)], "it counts under another preset"),
            (Options.of(table["options"]) != options, "it has other options than were asked for"),
            (not shown, "no play was seen"),
            (shown - made, "a play that was shown is not in the record"),
            (stored != list(zip(*last.totals, strict=True)), "its totals differ from a replay"),
            (any(totals_in(m) != stored for m in endings), "an ending shows other totals"),
        ):
            if broken:
                self.faults.append(f"table {table_id}: {fault}")
        return Counter(
            "plays" if move else f"passes, {deal.pass_kind(position).name.lower()}"
            for deal in (match.deal.public for match in deals.values())
            for position, move in enumerate(deal.moves)
        )

    def _table_in(self, message):
        return self._table(self._groups[message.chat])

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
