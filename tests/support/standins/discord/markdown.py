"""What a person sees of a message's raw content, and whom it pings."""

import re

_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_USER = re.compile(r"<@!?(\d+)>")
_EVERYONE = re.compile("@everyone|@here")
_LINK = re.compile(r"(?:https?://|discord\.gg/)\S+")
_MARKUP = [
    (re.compile(pattern, re.MULTILINE | re.DOTALL), shown)
    for pattern, shown in [
        (r"^ *(?:#{1,3}|-#|>|>>>) ", ""),
        (r"^ *(?:[-*]|\d+\.) ", "• "),
        (r"\[([^\]]+)\]\([^)]+\)", r"\1"),
        (r"<(?:[#@/t]|a?:)[^>]*>|:[a-z_][a-z0-9_+-]*:", "\N{OBJECT REPLACEMENT CHARACTER}"),
        (r"(\*\*|__|~~|\|\||```)(.+?)\1", r"\2"),
        (r"([*`])(.+?)\1", r"\2"),
        (r"\b_(.+?)_\b", r"\1"),
    ]
]
# Characters that are out of markup's reach wait in a private-use plane.
_ASIDE = 0xF0000
_SET_ASIDE = {code: _ASIDE + code for code in range(128)}
_BRING_BACK = {aside: code for code, aside in _SET_ASIDE.items()} | {0x200B: None}


def read(content, users):
    """Apply the markup and drop the escapes. `users` maps ids to people."""

    def name(mention):
        user = users.get(int(mention[1]))
        return f"@{user.name if user else 'unknown-user'}".translate(_SET_ASIDE)

    text = _USER.sub(name, _without_escapes(content))
    for pattern, shown in _MARKUP:
        text = pattern.sub(shown, text)
    return text.translate(_BRING_BACK).strip()


def links(content):
    """The addresses that could be tapped, or would unfurl."""
    return _LINK.findall(_without_escapes(content))


def pinged(content, allowed, users):
    """The server looks for mentions in the raw content, where a backslash protects nobody."""
    if allowed is None:
        allowed = {"parse": ["everyone", "users"]}
    parse = allowed.get("parse") or ()
    if "everyone" in parse and _EVERYONE.search(content):
        return list(users.values())
    listed = {int(user_id) for user_id in allowed.get("users") or ()}
    named = dict.fromkeys(int(user_id) for user_id in _USER.findall(content))
    return [users[i] for i in named if i in users and ("users" in parse or i in listed)]


def _without_escapes(content):
    return _ESCAPE.sub(lambda escape: escape[1].translate(_SET_ASIDE), content)
