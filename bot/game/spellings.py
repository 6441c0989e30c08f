"""The ways in which people write suits, ranks, sets and passing, in lower case."""

from collections.abc import Mapping
from typing import TypeVar

from bot.game.cards import Rank, Suit
from bot.game.combinations import Kind

T = TypeVar("T")


def _by_spelling(meanings: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


SUITS = _by_spelling(
    {
        Suit.DIAMONDS: "d ♦ ♢ ◆ ◇ 🔶 🔷 diamond diamonds 方块 方塊 方片 方 階磚 阶砖 磚 砖",
        Suit.CLUBS: "c ♣ ♧ club clubs 梅花 草花 梅 草",
        Suit.HEARTS: "h ♥ ♡ ❤ heart hearts 红桃 紅桃 红心 紅心 红 紅",
        Suit.SPADES: "s ♠ ♤ spade spades 黑桃 葵扇 黑 葵",
    }
)

RANKS = _by_spelling(
    {
        Rank.FOUR: "4 four fours 四",
        Rank.FIVE: "5 five fives 五",
        Rank.SIX: "6 six sixes 六",
        Rank.SEVEN: "7 seven sevens 七",
        Rank.EIGHT: "8 eight eights 八",
        Rank.NINE: "9 nine nines 九",
        Rank.TEN: "10 t 0 🔟 ten tens 十",
        Rank.JACK: "j jack jacks 勾 钩 積",
        Rank.QUEEN: "q queen queens 圈",
        Rank.KING: "k king kings",
        Rank.ACE: "a ace aces 尖 煙",
        Rank.TWO: "2 two twos deuce deuces 二",
        Rank.THREE: "3 three threes 三",
    }
)

SETS = _by_spelling(
    {
        2: "pair apair 对 對 对子 對子 啤 一对 一對 一啤 两个 兩個 两张 兩張",
        3: "triple trips threeofakind 三条 三條 三个 三個 三张 三張 3条 3條 3个 3個",
        4: "quad quads fourofakind 四条 四條 四个 四個 四张 四張 4条 4條 4个 4個",
    }
)
"""Words that ask for several cards of one rank."""

KINDS = _by_spelling(
    {
        Kind.SINGLE: "single 单张 單張",
        Kind.STRAIGHT: "straight 顺子 順子 蛇",
        Kind.FLUSH: "flush 同花 花",
        Kind.FULL_HOUSE: "fullhouse 三带二 三帶二 夫佬 俘虜 葫芦 葫蘆",
        Kind.FOUR_WITH_ONE: "fourwithone 四带一 四帶一",
        Kind.STRAIGHT_FLUSH: "straightflush 同花顺 同花順",
    }
)

FILLERS = frozenset(["of", "and", "with", "play", "带", "帶", "和", "加", "出"])

PASSES = frozenset(
    [
        "p",
        "pass",
        "skip",
        "过",
        "過",
        "过牌",
        "過牌",
        "不要",
        "不出",
        "要不起",
        "大",
        "唔要",
        "唔出",
    ]
)
