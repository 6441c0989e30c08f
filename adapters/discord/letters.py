"""Dress a letter as a Discord message."""

import io
import logging
import re
from typing import Any

import discord

from bot.platform.messenger import Letter
from bot.platform.screen import Row, Screen, Style

log = logging.getLogger(__name__)

CONTENT_LIMIT = 2000
LABEL_LIMIT = 80

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.CHOSEN: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}
_INLINE_MARK = re.compile(
    r"""
      [\\*_~|`\[<]      # emphasis, spoilers, code, masked links and <tags>
    | [:@](?=\S)        # :emoji:, https:// and mentions
    | \.(?=\w+/)        # discord.gg/invite, which unfurls without a scheme
    """,
    re.VERBOSE,
)
# The last character matched starts a heading, a quote or a list.
_BLOCK_MARK = re.compile(r"^([^\S\n]*(?:\d+(?=\.\s))?)([#>-]|[+.](?=\s))", re.MULTILINE)
# The server finds these whether or not a backslash comes first.
_EVERYONE = re.compile("@(?=everyone|here)")


def escape(text: str) -> str:
    """Make text read exactly as written: no markdown, link, emoji code or ping."""
    text = _BLOCK_MARK.sub(r"\1\\\2", _INLINE_MARK.sub(r"\\\g<0>", text))
    return _EVERYONE.sub("@\N{ZERO WIDTH SPACE}", text)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def for_sending(letter: Letter) -> dict[str, Any]:
    """The arguments of discord.py's `send` methods."""
    return _common(letter.screen) | {"files": _files(letter), "silent": not letter.screen.alert}


def for_editing(letter: Letter) -> dict[str, Any]:
    """The arguments of discord.py's `edit` methods."""
    # Attachments that go unmentioned stay; an empty list removes them.
    picture = {} if letter.same_picture else {"attachments": _files(letter)}
    return _common(letter.screen) | picture


def _common(screen: Screen) -> dict[str, Any]:
    pinged = [discord.Object(screen.mention[0])] if screen.mention else []
    return {
        "content": _content(screen),
        "view": _view(screen.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged
        ),
    }


def _content(screen: Screen) -> str:
    title = screen.title.strip()
    lines = (
        f"**{escape(title)}**" if title else "",
        f"<@{screen.mention[0]}>" if screen.mention else "",
        escape(screen.body),
    )
    content = "\n".join(filter(None, lines))
    if len(content) > CONTENT_LIMIT:
        log.warning("A message of %d characters was cut short for Discord", len(content))
    return clip(content, CONTENT_LIMIT)


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for button in row:
            view.add_item(
                discord.ui.Button(
                    label=clip(button.label, LABEL_LIMIT),
                    custom_id=button.data,
                    style=_STYLES[button.style],
                    row=number,
                )
            )
    # discord.py would keep a live view for ever. Presses are routed by their data instead,
    # which also works after a restart.
    view.stop()
    return view


def _files(letter: Letter) -> list[discord.File]:
    if file := letter.screen.file:
        return [discord.File(io.BytesIO(file.content), file.name)]
    return [discord.File(io.BytesIO(letter.png), "cards.png")] if letter.png else []
