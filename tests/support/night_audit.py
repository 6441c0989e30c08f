"""The onlooker at a tournament, who adds up its records without any of `bot.tournaments`."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

from tests.support.audit import Audit
from tests.support.game_night import is_board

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
        return sum((self.finished(t, self._asked_for) for t in self.stored.tables()), Counter())

    def rounds(self):
        """Who sat in each, by its number. The final's is `None`."""
        seated = defaultdict(list)
        for table in self.stored.tables():
            seated[table.round] += _people(table).values()
        return dict(seated)

    def standings(self, rounds):
        """After these rounds, as `standings_in` would read them, with equals in order of name."""
        points, nets, final = Counter(), Counter(), {}
        for table in self.stored.tables():
            if table.round not in rounds:
                continue
            *_, match = self._replayed(table, self._asked_for).values()
            for seat, name in _people(table).items():
                net = match.totals.net[seat]
                if table.round is None:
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


def _people(table):
    """Their names, by seat."""
    return {number: seat.name for number, seat in enumerate(table.seats) if seat.name}
