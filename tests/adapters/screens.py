"""Screens for the adapters' tests, whose pictures are any bytes that a test likes."""

from dataclasses import dataclass

from bot.platform.screen import Screen


@dataclass(frozen=True)
class ReadyPicture:
    content: bytes

    def png(self):
        return self.content


class NeverDrawn:
    def png(self):
        raise AssertionError("the picture was drawn")


def screen(text="Hello", png=None, **fields):
    return Screen(text, **({"picture": ReadyPicture(png)} if png else {}), **fields)
