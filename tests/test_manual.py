"""The manual's links lead somewhere, its tables can be read, and it leaves out no command."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from bot.app import FEATURES
from bot.chat.menu import Menu

ROOT = Path(__file__).parent.parent
FOLDERS = ("adapters", "benchmarks", "bot", "docs", "migrations", "tests")
PAGES = sorted([*ROOT.glob("*.md"), *(p for f in FOLDERS for p in (ROOT / f).rglob("*.md"))])
PARTS = ("playing", "hosting", "reference", "development")
MOST_WORDS_IN_A_CELL = 45


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda p: p.relative_to(ROOT).as_posix())


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def texts(page, *openings):
    """What a reader sees in each block that one of these tokens opens."""
    tokens = blocks(page)
    return [
        "".join(part.content for part in tokens[at + 1].children if part.type != "html_inline")
        for at, token in enumerate(tokens)
        if token.type in openings
    ]


def addresses(page, attribute):
    """Each `href` or each `src`, whether it was written in Markdown or in HTML."""
    found = []
    for block in blocks(page):
        for token in (block, *(block.children or ())):
            if token.type.startswith("html"):
                found += re.findall(f'{attribute}="([^"]*)"', token.content)
            elif attribute in token.attrs:
                found.append(token.attrs[attribute])
    return found


def anchors(page):
    """As GitHub makes them, which numbers a heading that is repeated."""
    names = [
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in texts(page, "heading_open")
    ]
    return {
        f"{name}-{earlier}" if (earlier := names[:at].count(name)) else name
        for at, name in enumerate(names)
    }


def leads_somewhere(page, address):
    url = urlsplit(address)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    if url.fragment and target.is_file() and target.suffix == ".md":
        return unquote(url.fragment) in anchors(target)
    return target.exists()


@each(PAGES)
def test_every_link_picture_and_anchor_resolves(page):
    named = addresses(page, "href") + addresses(page, "src")
    assert [address for address in named if not leads_somewhere(page, address)] == []


@each(PAGES)
def test_no_table_cell_is_a_paragraph(page):
    cells = texts(page, "th_open", "td_open")
    assert [cell for cell in cells if len(cell.split()) > MOST_WORDS_IN_A_CELL] == []


@each([p for p in PAGES if p.parent == ROOT / "docs/playing" and p.name != "README.md"])
def test_every_page_for_players_has_a_picture(page):
    assert addresses(page, "src")


@each([ROOT / "docs" / part / "README.md" for part in PARTS])
def test_each_part_lists_its_pages(page):
    listed = {urlsplit(address).path for address in addresses(page, "href")}
    assert {other.name for other in page.parent.glob("*.md")} - listed == {page.name}


def test_every_command_in_the_menu_has_a_row_in_the_reference():
    menu = Menu(entry for make in FEATURES for entry in make().commands)
    cells = texts(ROOT / "docs/reference/commands.md", "td_open")
    assert {cell[1:] for cell in cells if re.fullmatch(r"/\w+", cell)} == set(menu.by_name)
