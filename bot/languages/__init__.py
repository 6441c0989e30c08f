"""The languages on offer, and the gettext catalogues behind them."""

import gettext
import io
from enum import StrEnum
from functools import cache, lru_cache


class Language(StrEnum):
    """Calling a language says a phrase in it: `say("Deal {number}", number=3)`."""

    ENGLISH = "en"
    SIMPLIFIED = "zh_Hans"
    TRADITIONAL = "zh_Hant"

    @classmethod
    def of(cls, tag: str) -> "Language":
        """The nearest language to a locale tag such as `zh-TW`, `zh-hans` or `zh_HK.UTF-8`."""
        base, *parts = tag.lower().partition(".")[0].replace("_", "-").split("-")
        if base not in ("zh", "yue"):
            return cls.ENGLISH
        traditional = base == "yue" or {"hant", "tw", "hk", "mo"}.intersection(parts)
        return cls.TRADITIONAL if traditional and "hans" not in parts else cls.SIMPLIFIED

    def __call__(self, phrase: str, /, **facts: object) -> str:
        return _translated(self, phrase).format_map(facts)

    def template(self, phrase: str) -> str:
        """A phrase with its placeholders left for someone else to fill in."""
        return _translated(self, phrase)

    def plural(self, one: str, many: str, n: int, /, **facts: object) -> str:
        """Say a phrase about `{n}` things."""
        return _catalogue(self).ngettext(one, many, n).format(n=n, **facts)


def phrase(text: str) -> str:
    """Mark text for translation where it is defined; a language says it later."""
    return text


@lru_cache(maxsize=2048)
def _translated(language: Language, phrase: str) -> str:
    return _catalogue(language).gettext(phrase)


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    # Imported here so that small commands, which need only `phrase`, start quickly.
    from importlib.resources import files

    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    source = files("bot.languages") / "locales" / f"{language}.po"
    if not source.is_file():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
