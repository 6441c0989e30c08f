"""The page's own text, which comes from the same catalogues as the chat's."""

from bot.languages import Language, phrase

WORDS = {
    "pass": phrase("Pass"),
}


def words(say: Language) -> dict[str, str]:
    """The page fills in any `{placeholder}`."""
    return {key: say.template(text) for key, text in WORDS.items()}
