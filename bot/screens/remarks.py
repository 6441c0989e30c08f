"""The quick phrases, each in its reader's language."""

from bot.languages import Language, phrase
from bot.tables.table import QuickPhrase
from bot.tables.views import TableView

PHRASES = {
    QuickPhrase.HURRY: phrase("Hurry up!"),
    QuickPhrase.NICE: phrase("Nice cards!"),
    QuickPhrase.THANKS: phrase("Thanks!"),
    QuickPhrase.WAIT: phrase("One moment…"),
    QuickPhrase.AWFUL: phrase("What a hand…"),
    QuickPhrase.WELL_PLAYED: phrase("Well played!"),
}
EMOJI = {
    QuickPhrase.CLAP: "👏",
    QuickPhrase.LAUGH: "😂",
    QuickPhrase.CRY: "😭",
    QuickPhrase.SHOCK: "😱",
    QuickPhrase.THINK: "🤔",
}


def wording(which: QuickPhrase, say: Language) -> str:
    return EMOJI.get(which) or say(PHRASES[which])


def remark_lines(view: TableView, who: list[str], say: Language) -> list[str]:
    return [
        say("💬 {name}: {phrase}", name=who[each.seat], phrase=wording(each.phrase, say))
        for each in view.remarks
    ]
