"""Reading messages as a player would."""

import re

from bot.game import from_codes

CARD = re.compile("([♦♣♥♠])\ufe0f(10|[2-9JQKA])")
_CARDS_ONLY = re.compile(f"(?:{CARD.pattern} ?)+")
_PLAY = re.compile(f"(?:[^♦♣♥♠]+ (?=(?:{CARD.pattern} ?){{5}}))?{_CARDS_ONLY.pattern}")
_TOTALS = re.compile(r"^([🟥🟦🟩🟨]) .* · score ([+−]?\d+) · penalty (\d+) of \d+$", re.MULTILINE)


def cards_in(text):
    codes = (
        rank.replace("10", "T") + "DCHS"["♦♣♥♠".index(suit)] for suit, rank in CARD.findall(text)
    )
    return set(from_codes(" ".join(codes)))


def hand_in(message):
    """The line of a panel that holds nothing but cards."""
    last = message.text.splitlines()[-1]
    return cards_in(last) if _CARDS_ONLY.fullmatch(last) else set()


def plays_on(message):
    """The buttons that are labelled with a play, unless they are the card picker's."""
    picking = any(key.label in ("Back", "返回") for key in message.keys)
    return [] if picking else [k for k in message.keys if _PLAY.fullmatch(k.label)]


def key(message, label):
    found = [k for k in message.keys if k.label == label]
    found = found or [k for k in message.keys if label in k.label]
    assert found, f"no {label!r} among {[k.label for k in message.keys]} on:\n{message.text}"
    return found[0]


def has_key(message, label):
    return any(label in k.label for k in message.keys)


def totals_in(message):
    """Each seat's penalty and net, from a result or an ending."""
    by_mark = {
        mark: (int(penalty), int(net.replace("−", "-")))
        for mark, net, penalty in _TOTALS.findall(message.text)
    }
    return [by_mark[mark] for mark in "🟥🟦🟩🟨" if mark in by_mark]


def is_ending(message):
    return message.text.startswith("🏆")
