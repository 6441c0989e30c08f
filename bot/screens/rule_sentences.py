"""The sentences of `option_specs`, filled in with one table's cards, runs and words."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.game import Kind, Rules
from bot.game.scoring import multiplier_steps
from bot.languages import Language
from bot.screens import formatting
from bot.screens.kind_names import kind_name, plural_kind_name
from bot.tables.option_specs import OptionSpec, Topic
from bot.tables.options import Options

_BOMBS = (Kind.FOUR_WITH_ONE, Kind.STRAIGHT_FLUSH)


def sentences(options: Options, topic: Topic, say: Language) -> list[str]:
    facts = facts_of(options, say)
    return [
        say(_wording(spec, spec.sentences, value, options.rules), **facts)
        for _, spec, value in options.in_effect()
        if spec.topic == topic and value in spec.sentences
    ]


def lobby_notes(options: Options, say: Language) -> list[str]:
    facts = facts_of(options, say)
    return [
        say(_wording(spec, spec.lobby_notes, value, options.rules), **facts)
        for _, spec, value in options.in_effect()
        if value in spec.lobby_notes
    ]


def paragraph(parts: Iterable[str]) -> str:
    """A Chinese full stop brings its own space."""
    return " ".join(parts).replace("。 ", "。").replace("！ ", "！")


def _wording(spec: OptionSpec, usual: Mapping[Any, str], value: object, rules: Rules) -> str:
    return spec.for_two.get(value, usual[value]) if rules.players == 2 else usual[value]


def facts_of(options: Options, say: Language) -> dict[str, object]:
    """What a sentence may quote: any option, as in `{cap}`, and these."""
    rules = options.rules
    ranks = [rank for rank in rules.ranking.ranks if any(c.rank is rank for c in rules.deck)]
    names = {kind: kind_name(kind, options.preset, say) for kind in Kind}
    fives = [kind for kind in Kind if kind >= Kind.STRAIGHT]
    if rules.flushes == "none":
        fives.remove(Kind.FLUSH)
    return options.values() | {
        "lowest": formatting.card(rules.lowest_card),
        "highest": ranks[-1].label,
        "rank_order": " ".join(rank.label for rank in ranks),
        "suit_order": " ".join(formatting.SUITS[suit] for suit in rules.ranking.suits),
        "runs": formatting.run_order(rules),
        "pair": names[Kind.PAIR],
        "straights_heading": plural_kind_name(Kind.STRAIGHT, options.preset, say).capitalize(),
        "flush": names[Kind.FLUSH],
        "straight_flush": names[Kind.STRAIGHT_FLUSH],
        "five_order": " < ".join(names[kind] for kind in fives),
        "bomb_order": " < ".join(names[kind] for kind in _BOMBS),
        "plain_fives": formatting.comma_list((names[k] for k in fives if k not in _BOMBS), say),
        "tiers": _tiers(rules, say),
    }


def _tiers(rules: Rules, say: Language) -> str:
    """Such as "× 1 (1-9), × 2 (10-13)"."""
    most = -(-(len(rules.deck) - rules.undealt) // rules.players)
    steps = multiplier_steps(rules)
    tiers = []
    for times, (low, above) in enumerate(zip((1, *steps), (*steps, most + 1), strict=True), 1):
        counts = str(low) if low == above - 1 else f"{low}-{above - 1}"
        tiers.append(say("× {times} ({counts})", times=times, counts=counts))
    return formatting.comma_list(tiers, say)
