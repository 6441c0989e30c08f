"""Read a message's text, keyboard and photo as Telegram does, refusing what it refuses."""

import html
import re
import struct
from typing import NamedTuple

from tests.support.standins.telegram.refusals import malformed
from tests.support.standins.world import Key

TAGS = {"a", "b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "code", "pre"}
TAGS |= {"blockquote", "span", "tg-spoiler", "tg-emoji", "tg-time"}
INVISIBLE = "\u2060"

_TAG = re.compile(r"<(/?)([^\s<>]*)([^<>]*)>")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_USER_LINK = re.compile(r'href="tg://user\?id=(\d+)"')
_USERNAME = re.compile(r"(?<!\w)@([A-Za-z0-9_]{2,32})(?!\w)")
_DOTLESS_HOST = re.compile(r"https?://[^.\[/?#]*([/?#]|$)")
_START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Text(NamedTuple):
    shown: str
    """As a person reads it, with a mention as `@name`."""
    plain: str
    user_ids: list[int]
    usernames: list[str]


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def read_text(source, parse_mode):
    text = _read_markup(source, parse_mode)
    if not text.plain:
        raise malformed("message text is empty")
    if utf16_length(text.plain) > 4096:
        raise malformed("message is too long")
    return text


def read_caption(source, parse_mode):
    text = _read_markup(source, parse_mode)
    if utf16_length(text.plain) > 1024:
        raise malformed("message caption is too long")
    return text


def _read_markup(source, parse_mode):
    if parse_mode is None:
        shown, plain, user_ids = source, source, []
    elif parse_mode.upper() == "HTML":
        shown, plain, user_ids = _read_html(source)
    else:
        raise malformed("unsupported parse_mode")
    usernames = [name.lower() for name in _USERNAME.findall(plain)]
    return Text(shown.replace(INVISIBLE, "").strip(), plain.strip(), user_ids, usernames)


def _read_html(source):
    shown, plain, user_ids, open_tags = [], [], [], []
    position = 0
    for tag in _TAG.finditer(source):
        run = _unescape(source[position : tag.start()])
        shown.append(run)
        plain.append(run)
        position = tag.end()
        closing, name, attributes = tag[1], tag[2].lower(), tag[3]
        if closing:
            if not open_tags or open_tags.pop() != name:
                raise malformed(f'can\'t parse entities: Unmatched end tag "{name}"')
            continue
        if name not in TAGS:
            raise malformed(f'can\'t parse entities: Unsupported start tag "{name}"')
        open_tags.append(name)
        if link := _USER_LINK.search(attributes):
            user_ids.append(int(link[1]))
            shown.append("@")
    if open_tags:
        raise malformed(f"can't parse entities: Can't find end tag for \"{open_tags[-1]}\"")
    rest = _unescape(source[position:])
    return "".join(shown) + rest, "".join(plain) + rest, user_ids


def _unescape(run):
    if "<" in run:
        raise malformed("can't parse entities: Unclosed start tag")
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), run)


def read_keyboard(markup, *, private):
    rows = markup["inline_keyboard"] if markup else []
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise malformed("reply markup is too long")
    return [_read_button(button, private) for row in rows for button in row]


def _read_button(button, private):
    web_app = button.get("web_app")
    url = web_app["url"] if web_app else button.get("url")
    key = Key(button["text"], button.get("callback_data"), url, mini_app=bool(web_app))
    if not key.label.strip():
        raise malformed("button text is empty")
    if len(button.keys() & {"callback_data", "url", "web_app"}) != 1:
        raise malformed("can't parse inline keyboard button: it needs exactly one action")
    if key.data is not None and not 1 <= len(key.data.encode()) <= 64:
        raise malformed("BUTTON_DATA_INVALID")
    if web_app and not private:
        raise malformed("BUTTON_TYPE_INVALID")
    if web_app and not url.startswith("https://"):
        raise malformed(
            f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
        )
    if url is not None:
        if _DOTLESS_HOST.match(url):
            raise malformed(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        check_link(url)
    if button.get("style") not in (None, "primary", "success", "danger"):
        raise malformed("invalid button style specified")
    return key


def check_link(url):
    _, is_deep, payload = url.partition("?start=")
    if not url.startswith(("https://", "http://", "tg://")):
        raise malformed("URL_INVALID")
    if is_deep and not _START_PAYLOAD.fullmatch(payload):
        raise malformed("START_PARAM_INVALID")


def measure_photo(png):
    """The width and height of an upload."""
    if not png.startswith(b"\x89PNG\r\n\x1a\n") or len(png) < 24:
        raise malformed("IMAGE_PROCESS_FAILED")
    if len(png) > 10 * 2**20:
        raise malformed("file is too big for a photo")
    width, height = struct.unpack(">II", png[16:24])
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise malformed("PHOTO_INVALID_DIMENSIONS")
    return width, height
