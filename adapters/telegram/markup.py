"""Dress a screen as Telegram's HTML and inline keyboard."""

import html

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle

from bot.platform.screen import Button, Screen, Style

_WORD_JOINER = "\u2060"
_STYLES = {
    Style.PLAIN: None,
    Style.PRIMARY: KeyboardButtonStyle.PRIMARY,
    Style.CHOSEN: KeyboardButtonStyle.SUCCESS,
    Style.DANGER: KeyboardButtonStyle.DANGER,
}


def as_html(screen: Screen) -> str:
    """The title, the mention and the body, each starting a line."""
    lines = []
    if screen.title:
        lines.append(f"<b>{_escape(screen.title)}</b>")
    if screen.mention:
        user_id, name = screen.mention
        lines.append(f'<a href="tg://user?id={user_id}">{_escape(name.strip() or user_id)}</a>')
    lines.append(_escape(screen.body))
    return "\n".join(lines)


def keyboard(screen: Screen, username: str, private: bool) -> InlineKeyboardMarkup | None:
    rows = [[_button(button, username, private) for button in row] for row in screen.rows if row]
    return InlineKeyboardMarkup(rows) if rows else None


def deep_link(username: str, data: str) -> str:
    """A link that opens the bot's DM and sends `/start` with this data."""
    return f"https://t.me/{username}?start={data}"


def _button(button: Button, username: str, private: bool) -> InlineKeyboardButton:
    style = _STYLES[button.style]
    if button.opens_dm and not private:
        return InlineKeyboardButton(button.label, url=deep_link(username, button.data), style=style)
    return InlineKeyboardButton(button.label, callback_data=button.data, style=style)


def _escape(text: str) -> str:
    # Telegram pings any `@username` that it finds in plain text; an invisible mark breaks it up.
    return html.escape(text, quote=False).replace("@", f"@{_WORD_JOINER}")
