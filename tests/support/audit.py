"""An onlooker who reads every message and the database, and notes each broken promise."""

import re
from collections import Counter, defaultdict

from bot.game import Rules, from_codes, replay
from bot.game.records import rules_record
from bot.game.scoring import TWO_OF_SPADES
from tests.support.friends import BOT_WILL_PASS, is_daily, table_named
from tests.support.game_night import is_panel, round_on
from tests.support.reading import CARD, cards_in, plays_on, totals_in
from tests.support.stored import Stored

_DEAL = re.compile(r"[Dd]eal (\d+)")
_PLAY = re.compile(f"^(\\w+ Bot|P\\w+) (?:💣 ?)?((?:{CARD.pattern} ?)+)(?:·.*)?$", re.MULTILINE)


class Audit:
    def __init__(self, database_file):
        self.faults = []
        self.messages = self.announced_passes = self.page_states = 0
        self.stored = Stored(database_file)
        self._options = {}
        self._shown = defaultdict(set)

    def close(self):
        self.stored.close()

    def follow(self, standin, group, dms, options):
        """A table is judged by the `options` that its host asks for, not by any it stores."""
        self._options |= dict.fromkeys((group, *dms), options)

    def see(self, message):
        """Every card in a message must be its reader's, or played, or of a finished deal."""
        self.messages += 1
        if BOT_WILL_PASS.search(message.text):
            self._see_automatic_pass(message)
        cards = cards_in(" ".join([message.text, *(key.label for key in message.keys)]))
        if not cards or message.chat not in self._options:
            return
        named, reader = _DEAL.search(message.text), message.only_for or message.chat.owner
        if not (named or is_daily(message)):
            # The lobby names cards from the table's rules, and before that /help from the default.
            rules = self._options[message.chat].rules
            doubling = {TWO_OF_SPADES} if rules.twos == "spade" else set()
            opening = set() if rules.players == 2 else {rules.lowest_card}
            if cards - {Rules().lowest_card} - opening - doubling:
                self.faults.append(f"a card was shown outside any deal: {message.text!r}")
            return
        table, deal = self._table_in(message, reader), int(named[1]) if named else 1
        self._see_plays(table, deal, message.text)
        self._see_cards(table, deal, cards, reader)

    def see_page(self, reader, state):
        """The same for what a page of the web table is sent."""
        self.page_states += 1
        if hand := state["hand"]:
            table, (deal, _) = self.stored.contest(state["table"]), state["turn"]
            laid = [code for seat in state["seats"] for code in seat["move"] or ()]
            cards = {*from_codes(" ".join({*hand["byRank"], *laid}))}
            self._see_plays(table, deal, "\n".join(state["log"]))
            self._see_cards(table, deal, cards | cards_in(str(state["log"])), reader)

    def _see_plays(self, table, deal, text):
        for name, play, *_ in _PLAY.findall(text):
            self._shown[table.id].add((deal, name, frozenset(cards_in(play))))

    def _see_cards(self, table, deal, cards, reader):
        if deal <= table.deals_over or not table.started:  # Forgetting blanks a deal played alone.
            return
        known = set(table.played)
        if table.opens_with_lowest and table.options.rules.players > 2:
            known.add(table.options.rules.lowest_card)
        if reader and reader.name in table.names:
            known |= table.hands[table.names.index(reader.name)]
        if cards - known:
            self.faults.append(f"{table}: a card leaked in deal {deal}")

    def _see_automatic_pass(self, message):
        self.announced_passes += 1
        if not (message.only_for or message.chat.owner):
            self.faults.append("a group was told that a pass is automatic")
        if "You cannot beat" in message.text and plays_on(message):
            self.faults.append("someone with a play was told that they cannot beat")

    def finished(self, table, options, endings=(), *, watched=True):
        """Hold a match that has ended to its record. Returns its plays and passes, counted.

        Unless it was `watched`, there may have been nobody who could be shown a play.
        """
        deals = self._replayed(table, options)
        last = deals[len(deals)]
        made = {
            (number, table.names[match.deal.public.seat_of(position)], frozenset(move))
            for number, match in deals.items()
            for position, move in enumerate(match.deal.public.moves)
            if move
        }
        stored, shown = self.stored.totals(table.id), self._shown.pop(table.id, set())
        counted_under = self.stored.preset_counted(table.id)
        for broken, fault in (
            (not last.over, "it ended early"),
            (counted_under != options.preset, "it counts under another preset"),
            (table.options != options, "it has other options than were asked for"),
            (watched and not shown, "no play was seen"),
            (shown - made, "a play that was shown is not in the record"),
            (stored != list(zip(*last.totals, strict=True)), "its totals differ from a replay"),
            (any(totals_in(m) != stored for m in endings), "an ending shows other totals"),
        ):
            if broken:
                self.faults.append(f"{table}: {fault}")
        return Counter(
            "plays" if move else f"passes, {deal.pass_kind(position).name.lower()}"
            for deal in (match.deal.public for match in deals.values())
            for position, move in enumerate(deal.moves)
        )

    def _replayed(self, table, options):
        """The match as each deal ended, by that deal's number."""
        rules = rules_record(options.rules)
        record = {"version": 1, "rules": rules, "deals": self.stored.records(table.id)}
        return {match.number: match for match in replay(record)}

    def _table_in(self, message, reader):
        """The one that its buttons name. A panel may have none, and then its title has to do."""
        if table_id := table_named(message):
            return self.stored.contest(table_id)
        theirs = [t for t in self.stored.tables_of(reader.name) if t.alone == is_daily(message)]
        if is_panel(message):
            return next(table for table in theirs if table.round == round_on(message))
        return theirs[-1]
