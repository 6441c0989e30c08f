"""What each kind of play is called, in the reader's language and the table's region."""

from bot.game import Kind
from bot.languages import Language, phrase

KINDS = {
    Kind.SINGLE: phrase("single"),
    Kind.PAIR: phrase("pair"),
    Kind.TRIPLE: phrase("triple"),
    Kind.STRAIGHT: phrase("straight"),
    Kind.FLUSH: phrase("flush"),
    Kind.FULL_HOUSE: phrase("full house"),
    Kind.FOUR_WITH_ONE: phrase("four with one"),
    Kind.STRAIGHT_FLUSH: phrase("straight flush"),
}
_ENGLISH_PLURALS = {
    "flush": "flushes",
    "four with one": "fours with one",
    "straight flush": "straight flushes",
}

_VARYING = (Kind.PAIR, Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE, Kind.FOUR_WITH_ONE)
_REGIONAL_WORDS = {
    ("hong_kong", Language.SIMPLIFIED): "对子 蛇 花 夫佬 四条",
    ("hong_kong", Language.TRADITIONAL): "啤 蛇 花 夫佬 四條",
    ("taiwan", Language.SIMPLIFIED): "对子 顺子 同花 葫芦 铁支",
    ("taiwan", Language.TRADITIONAL): "對子 順子 同花 葫蘆 鐵支",
    ("mainland", Language.SIMPLIFIED): "对子 顺子 同花 葫芦 金刚",
    ("mainland", Language.TRADITIONAL): "對子 順子 同花 葫蘆 金剛",
}
_REGIONAL = {
    (kind, *where): word
    for where, words in _REGIONAL_WORDS.items()
    for kind, word in zip(_VARYING, words.split(), strict=True)
}


def kind_name(kind: Kind, preset: str, say: Language) -> str:
    """
    >>> kind_name(Kind.FOUR_WITH_ONE, "taiwan", Language.TRADITIONAL)
    '鐵支'
    """
    return _REGIONAL.get((kind, preset, say)) or say(KINDS[kind])


def plural_kind_name(kind: Kind, preset: str, say: Language) -> str:
    """
    >>> plural_kind_name(Kind.FLUSH, "capsa", Language.ENGLISH)
    'flushes'
    """
    name = kind_name(kind, preset, say)
    return _ENGLISH_PLURALS.get(name, f"{name}s") if say is Language.ENGLISH else name
