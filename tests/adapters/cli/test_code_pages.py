"""PYTHONIOENCODING stands in for a pipe on Windows, which uses the system's code page."""

import io

import pytest

from adapters.text import keep_legible


@pytest.mark.parametrize(
    ("encoding", "shown"), [("gbk", "D4 -3 牌"), ("cp1252", r"D4 -3 \u724c"), ("utf-8", "♦4 −3 牌")]
)
def test_what_a_code_page_lacks_is_spelled_out(encoding, shown):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    keep_legible(stream)
    stream.write("♦4 −3 牌")
    assert stream.buffer.getvalue().decode(encoding) == shown


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("play --help", "The suits, from low"),
        ("arena easy --shuffles 2", "greedy"),
        ("analyse 牌♦.json", r"Cannot read \u724cD.json"),
    ],
)
def test_no_command_prints_a_question_mark_for_a_character(chudadi, command, shown):
    done = chudadi(*command.split(), PYTHONIOENCODING="cp437")
    assert shown in done.stdout + done.stderr
    assert "?" not in done.stdout + done.stderr
