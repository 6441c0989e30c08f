"""Generated rules and tables, for Hypothesis."""

from dataclasses import replace

from hypothesis import strategies as st

from bot.game import Match, Rules, deal_out
from bot.game.rules import CHOICES
from bot.service import dealing
from bot.tables import seating, turns
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.table import Table

PEOPLE = [
    Person(n, "test", str(n), name, dm_id=str(n))
    for n, name in enumerate(("Ann", "Bo", "Cai", "Dee"), 1)
]
CHAT = Chat(1, "test", "100", title="#cards")


def _possible(options):
    ends = options["cap"] or options["deals"]
    return ends and not (options["scoring"] == "pairwise" and options["players"] != 4)


def rules(longest=3):
    """Every option, with matches that would be very long cut short by `deals`."""
    choices = {name: st.sampled_from(values) for name, values in CHOICES.items()}
    choices["deals"] = st.sampled_from([None, *range(1, longest + 1)])
    brief = st.fixed_dictionaries(choices).filter(_possible)
    return brief.filter(lambda o: o["deals"] or o["cap_on"] == "penalty").map(Rules.of)


def shuffled(rules, random):
    return deal_out(random.sample(rules.deck, len(rules.deck)), 0, rules)


def random_match(rules, random):
    """Every position of a match of random legal moves."""
    match = Match.begin(rules, shuffled(rules, random))
    yield match
    while not match.over:
        if match.deal.public.turn is None:
            match = match.next_deal(shuffled(rules, random))
        else:
            match = match.play(random.choice(match.deal.on_turn().legal()))
        yield match


def lobby(options, people=PEOPLE, chat=CHAT):
    table = Table(1, 0, options, code="ABCDEFGH", since=0.0, home_id=chat and chat.id)
    for person in people[: options.rules.players]:
        table = seating.join(table, 0.0, person, chat)
    return table


def random_tables(rules, random, people=PEOPLE, chat=CHAT, **options):
    """Every state of a table, from its lobby to its end."""
    table = lobby(Options(rules, **options), people, chat)
    yield table
    table = dealing.start(table, 1.0, seating.Actor(people[0].id))
    table = replace(table, match=Match.begin(rules, shuffled(rules, random)))
    while True:
        table = replace(table, version=table.version + 1)
        yield table
        if table.ending:
            return
        now = table.since + 10
        if table.on_turn is None:
            match = table.match.next_deal(shuffled(rules, random))
            table = turns.begin_deal(table, match, now)
        else:
            table = turns.apply_move(table, random.choice(table.match.deal.on_turn().legal()), now)
