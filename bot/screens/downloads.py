"""A match's record as a file, and what the terminal says on saving one."""

from bot.languages import Language
from bot.platform.screen import File, Screen


def record(table_id: int, text: str, say: Language) -> Screen:
    file = File(f"chudadi-{table_id}.json", text.encode())
    caption = say("Here is every finished deal of the match. chudadi analyse reads this file.")
    return Screen(caption, file=file)


def saved_as(path: str, say: Language) -> str:
    return say("Saved as {path}", path=path)


def not_saved(reason: str, say: Language) -> str:
    return say("The file could not be saved in this folder: {reason}", reason=reason)
