"""The onlooker at a tournament, who adds up its records without any of `bot.tournaments`."""

import json
import re
from collections import Counter, defaultdict
from fractions import Fraction

from bot.screens.taps import Tap
from tests.support.audit import Audit
from tests.support.game_night import is_board, is_panel, round_on

_LINE = re.compile(
    r"^(?:(\d+)\.|([🥇🥈🥉])) (P\w+)(?: ◀)? · (?:(\d+)(½?) pts? · )?([+−]?\d+)", re.MULTILINE
)


def standings_in(message):
    """Each line's place, name, points and net. A finalist has only the net of the final."""
    return [
        (
            int(place or "🥇🥈🥉".index(medal) + 1),
            name,
            int(points) + Fraction(bool(half), 2) if points else None,
            int(net.replace("−", "-")),
        )
        for place, medal, name, points, half, net in _LINE.findall(message.text)
    ]


class NightAudit(Audit):
    """For a database that holds one tournament, and no other table."""

    def __init__(self, database_file, options):
        super().__init__(database_file)
        self._asked_for = options

    def see(self, message):
        standing = message.id in message.chat.messages
        if not (message.only_for or message.chat.owner):
            if re.search(r"[Dd]eal \d", message.text):
                self.faults.append(f"a group was shown a table: {message.text!r}")
                return
            boards = list(filter(is_board, message.chat.messages.values()))
            if standing and message in boards[:-1]:
                self.faults.append(f"{message.chat.title} has a second live board")
        super().see(message)

    def check_tables(self):
        """Hold each to its record. Returns the plays and passes, counted."""
        return sum((self._check(*each, self._asked_for, []) for each in self._tables()), Counter())

    def rounds(self):
        """Who sat in each, by its number. The final's is `None`."""
        seated = defaultdict(list)
        for _, table in self._tables():
            seated[_round_of(table)] += self._people(table).values()
        return dict(seated)

    def standings(self, rounds):
        """After these rounds, as `standings_in` would read them, with equals in order of name."""
        points, nets, final = Counter(), Counter(), {}
        for table_id, table in self._tables():
            if _round_of(table) not in rounds:
                continue
            *_, match = self._replayed(table_id, self._asked_for).values()
            for seat, name in self._people(table).items():
                net = match.totals.net[seat]
                if _round_of(table) is None:
                    final[name] = net
                    continue
                above = sum(other > net for other in match.totals.net)
                shared = (4, 3, 2, 1)[above : above + match.totals.net.count(net)]
                points[name] += Fraction(sum(shared), len(shared))
                nets[name] += net
        figures = {name: (points[name], nets[name]) for name in points}
        figures |= {name: (None, net) for name, net in final.items()}
        merit = {name: (name in final, earned or 0, net) for name, (earned, net) in figures.items()}
        return sorted(
            (1 + sum(other > merit[name] for other in merit.values()), name, *figures[name])
            for name in figures
        )

    def _table_in(self, message):
        """A panel names its round, and a result's button its table."""
        if not is_panel(message):
            return self._tables("id=?", Tap.read(message.keys[0].data).table_id)[0]
        reader = message.only_for or message.chat.owner
        theirs = self._tables(
            "EXISTS (SELECT 1 FROM json_each(snapshot, '$.seats') JOIN people p"
            " ON p.id=json_extract(value, '$.person') WHERE p.name=?)",
            reader.name,
        )
        return next(each for each in theirs if _round_of(each[1]) == round_on(message))

    def _tables(self, condition="true", *values):
        query = f"SELECT id, snapshot FROM tables WHERE NOT is_tournament AND {condition}"
        return [(row, json.loads(snapshot)) for row, snapshot in self._rows(query, *values)]

    def _people(self, table):
        """Their names, by seat."""
        names = enumerate(self._names(table))
        return {seat: name for seat, name in names if table["seats"][seat]["person"]}


def _round_of(table):
    _, number, final, *_ = table["round"]
    return None if final else number
