import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.discord.markup import escape
from bot.platform.failures import Rejected
from bot.platform.screen import Button, File, Style
from tests.adapters.discord.shorthand import PNG, ROWS, address, edit, post
from tests.adapters.screens import NeverDrawn, screen
from tests.support.standins.discord import markdown
from tests.support.standins.world import Key

AWKWARD = [
    "@everyone @here <@1000> <@&5> <#7> </play:1> <t:0:R>",
    "**a** *b* __c__ _d_ ~~e~~ ||f|| `g` ```h``` \\*",
    "[x](https://example.test) https://example.test/a discord.gg/abc <https://example.test>",
    ":smile: <:custom:1>",
    "# a\n-# b\n> c\n>>> d\n- e\n  * f\n1. g",
]


async def test_a_screen_reads_title_mention_news_text(adapter, group, ann):
    mention = (str(ann.id), ann.name)
    message = await post(adapter, group, "Go", title="Deal 3", news=("Bo ♠️9",), mentions=(mention,))
    assert message.content == f"**Deal 3**\n<@{ann.id}>\nBo ♠️9\nGo"
    assert message.text == "Deal 3\n@Ann\nBo ♠️9\nGo"
    assert message.pinged == [ann]


async def test_a_file_arrives_under_its_name(adapter, group):
    message = await post(adapter, group, "Yours", file=File("match.json", b"{}"))
    assert (message.text, message.file, message.file.name) == ("Yours", b"{}", "match.json")


@pytest.mark.parametrize("text", AWKWARD)
async def test_text_stays_plain_when_sent_and_edited(adapter, group, ann, text):
    sent = await post(adapter, group, text, title=text)
    edited = await post(adapter, group)
    await edit(adapter, edited, text, title=text)
    for message in (sent, edited):
        assert message.text == f"{text}\n{text}"
        assert message.pinged == []
        assert markdown.links(message.content) == []


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"\\*_~|`[]()<>#-+@:./ \n1a锄", "everyone", "https"])).map("".join)
)
def test_any_escaped_text_reads_as_written(text):
    assert markdown.read(escape(text), {}) == text.strip()
    assert "@everyone" not in escape(text)


def test_ordinary_text_needs_no_escapes():
    text = "🟥 Ann · 7 cards · 7/30 · +14\nNext: 9 × 2 = 18 (see /rules)."
    assert escape(text) == text


async def test_text_beyond_the_limit_is_cut_short(adapter, group):
    message = await post(adapter, group, "*" * 1500)
    assert message.text == "*" * 999 + "…"


async def test_only_an_alert_buzzes(adapter, group):
    assert (await post(adapter, group, alert=True)).buzzed
    assert not (await post(adapter, group)).buzzed


async def test_buttons_keep_their_rows_and_styles(adapter, group):
    rows = (
        tuple(Button(style.name, style.name, style) for style in Style),
        (Button("x" * 100, "hand", opens_dm=True),),
    )
    message = await post(adapter, group, rows=rows)
    styles = [[button["style"] for button in row["components"]] for row in message.components]
    assert styles == [[2, 1, 3, 4], [2]]
    assert (message.keys[-1].data, message.keys[-1].url) == ("hand", None)
    assert adapter.client.persistent_views == []


async def test_an_edit_can_remove_the_buttons(adapter, group):
    message = await post(adapter, group, rows=ROWS)
    await edit(adapter, message)
    assert message.keys == []


async def test_an_edit_keeps_swaps_or_drops_the_picture(adapter, group):
    message = await post(adapter, group, png=PNG)
    await edit(adapter, message, picture=NeverDrawn(), same_picture=True)
    assert (message.picture, message.uploads) == (PNG, 1)
    await edit(adapter, message, png=PNG * 2)
    assert message.picture == PNG * 2
    await edit(adapter, message)
    assert message.picture is None


async def test_a_repeated_nonce_is_the_same_message(adapter, group):
    first = await adapter.send(address(group), screen(), "same")
    assert await adapter.send(address(group), screen(), "same") == first
    assert len(group.messages) == 1


async def test_the_nonce_of_a_deleted_message_posts_a_new_one(discord, adapter, group):
    first = await adapter.send(address(group), screen(), "same")
    discord.remove_message(group.messages[int(first)])
    second = await adapter.send(address(group), screen(), "same")
    assert list(group.messages) == [int(second)]


async def test_a_link_is_a_link_button_whatever_its_style(adapter, group):
    link = Button("Open table", "web", Style.PRIMARY, url="https://cards.test/#secret")
    message = await post(adapter, group, rows=((link, Button("Pass", "pass")),))
    assert message.keys == [Key("Open table", url=link.url), Key("Pass", "pass")]


async def test_a_refused_link_is_not_quoted(discord, adapter, group, caplog):
    caplog.set_level(logging.DEBUG, "adapters")
    with pytest.raises(Rejected) as refusal:
        await post(adapter, group, rows=((Button("Open", "web", url="cards.test/#secret"),),))
    assert "well formed" in discord.violations.pop()
    assert "50035" in caplog.text
    assert "secret" not in f"{caplog.text} {refusal.value}"
