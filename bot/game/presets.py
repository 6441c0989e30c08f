"""The families of Big Two, each a named set of options. What one leaves out is the default."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

DEFAULT_PRESET = "tiantian"

_BIG_TWO = {"ranks": "2_high", "straight_flushes": "by_run", "must_beat": False}
_OPTIONS: dict[str, dict[str, Any]] = {
    DEFAULT_PRESET: {},
    "hong_kong": {**_BIG_TWO, "straights": "hong_kong", "flushes": "by_rank"},
    "taiwan": {
        **_BIG_TWO,
        "suits": "CDHS",
        "straights": "taiwan",
        "flushes": "none",
        "triples": False,
        "bombs": True,
        "pass_locks": True,
        "multipliers": "10",
        "twos": "each",
    },
    "mainland": {
        **_BIG_TWO,
        "straights": "ace_to_ace",
        "flushes": "by_rank",
        "last_card_rule": False,
        "first_lead": "first_deal",
        "twos": "spade",
        "scoring": "pairwise",
    },
    "pusoy_dos": {
        **_BIG_TWO,
        "suits": "CSHD",
        "straights": "ace_to_2",
        "last_card_rule": False,
        "multipliers": "none",
    },
    "capsa": {
        **_BIG_TWO,
        "straights": "3_to_ace",
        "pass_locks": True,
        "last_card_rule": False,
        "first_lead": "first_deal",
        "multipliers": "9_13",
    },
}

PRESETS: Mapping[str, Mapping[str, Any]] = MappingProxyType(
    {name: MappingProxyType(options) for name, options in _OPTIONS.items()}
)

SET_BY_PRESETS = frozenset().union(*PRESETS.values())
"""The options that choosing a preset resets."""


def preset_options(name: str, players: object) -> dict[str, Any]:
    """Pairwise scoring needs four, so a preset leaves fewer players the regular kind."""
    return {key: value for key, value in PRESETS[name].items() if key != "scoring" or players == 4}
