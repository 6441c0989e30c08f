import io
import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.cli import analysis, record_files
from adapters.cli.analysis import analyse, examine
from adapters.cli.record_files import MAX_BYTES, records
from adapters.text import decoded
from bot.computer import review
from bot.game import Deal, Rules, to_codes, to_record
from tests.computer.positions import random_deal
from tests.support.hands import HANDS
from tests.support.process import clean_environment


def record(*moves, **extra):
    return {"version": 1, "deals": [{"hands": [*map(to_codes, HANDS)], "moves": moves}], **extra}


GOOD, BAD = record("4D", "♠J"), record("4D", "pass")


def answers(data):
    return [examine(each)[1] for each in records(decoded(io.BufferedReader(io.BytesIO(data))))]


def test_a_transcript_is_for_people(chudadi, tmp_path):
    (tmp_path / "m.json").write_text(json.dumps(GOOD, indent=2))
    done = chudadi("analyse", "m.json", "--suggest", "normal")
    assert done.returncode == 0
    assert "2. Seat 1  JS\nSeat 2 to beat JS. Legal: QD, KC, AD\nSuggestion: " in done.stdout


def test_a_transcript_names_the_kind_of_a_pair(chudadi):
    moves = "4D", "2S", "pass", "3S", "pass", "pass", "pass", "TC TS"
    done = chudadi("analyse", "-", stdin=json.dumps(record(*moves)))
    assert "8. Seat 3  TC TS  (pair)\n" in done.stdout


def test_any_refused_record_makes_the_exit_code_1(chudadi):
    done = chudadi("analyse", "-", stdin=f"{json.dumps(BAD)}\n{json.dumps(GOOD)}\n")
    assert done.returncode == 1
    assert "Refused at deal 1, move 2: whoever can beat a play must" in done.stdout


def test_a_missing_file_is_one_line(chudadi):
    assert chudadi("analyse", "x").stderr == "Cannot read x: No such file or directory.\n"


def test_each_line_is_answered_before_the_next_is_read(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "adapters.cli", "analyse", "--json", "-"],
        env=clean_environment(tmp_path),
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        for line, ok in (("{", False), (json.dumps(GOOD), True), (json.dumps(BAD), False)):
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["ok"] is ok


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("indent", [None, 2])
def test_files_as_people_save_them_read_the_same(encoding, newline, indent):
    parts = [json.dumps(each, indent=indent, ensure_ascii=False) for each in (GOOD, BAD)]
    text = f"\n  {parts[0]} \n\n{parts[1]}\n\n".replace("\n", newline)
    assert answers(text.encode(encoding)) == [examine(json.loads(p))[1] for p in parts]


def test_a_line_cut_short_spoils_only_itself():
    line = json.dumps(GOOD)
    found = answers(f"{line[:50]}\n{line}\n{line[:-1]}\n{line}\n".encode())
    assert [answer["ok"] for answer in found] == [False, True, False, True]


def test_a_broken_record_of_many_lines_gets_one_answer():
    text = json.dumps(GOOD, indent=2)
    found = answers("\n".join([text, text.replace('"moves"', "moves"), text]).encode())
    assert [answer["ok"] for answer in found] == [True, False, True]


def test_files_joined_without_a_line_break_give_each_record():
    found = answers(json.dumps(GOOD).encode("utf-8-sig") * 2)
    assert [answer["ok"] for answer in found] == [True, True]


def test_the_size_limit_is_for_each_record_and_not_for_the_file(monkeypatch):
    text = json.dumps(GOOD, indent=2) + "\n"
    monkeypatch.setattr(record_files, "MAX_BYTES", len(text) + 100)
    assert [answer["ok"] for answer in answers(text.encode() * 9)] == [True] * 9


def test_a_line_of_standard_input_gets_one_answer_whatever_it_holds():
    (found,) = records(io.StringIO(json.dumps(GOOD) * 2), by_line=True)
    assert "Extra data" in str(found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no record"),
        ("[" * 100_000, "nest"),
        ("[" * 33 + "]" * 33, "nest"),
        ('{"version": ' + "9" * 5000 + "}", "too long"),
        ('{"version": 1, "version": 1}', "twice"),
        (json.dumps(record(version=2)), "newer release"),
        (json.dumps(record(rules={"jokers": 1})), "unknown option 'jokers'"),
        (json.dumps(record(rules={"players": 3})), "3 hands"),
        (json.dumps(GOOD).replace("5C", "4D"), "dealt twice"),
        (json.dumps(GOOD).replace("5C", "5X"), "a card is"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_record_names_its_cause(text, cause):
    (answer,) = answers(text.encode())
    assert answer["reason"] == "bad_record"
    assert cause in answer["message"]


@pytest.mark.parametrize("filler", [b"x" * 1000, b'"x",' * 250 + b"\n"], ids=["line", "lines"])
def test_an_oversized_record_is_refused_without_being_read_into_memory(filler):
    data = b'{"a": [' + filler * (8 * MAX_BYTES // 1000)
    source = decoded(io.BufferedReader(io.BytesIO(data)))
    tracemalloc.start()
    found = [str(each) for each in records(source)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == ["a record may be at most 5 MB"]
    assert peak < len(data) / 2


@pytest.mark.parametrize("device", ["/dev/zero", "/dev/urandom"])
def test_an_endless_device_gets_one_answer(chudadi, device):
    done = chudadi("analyse", "--json", device)
    assert (done.returncode, json.loads(done.stdout)["reason"]) == (1, "bad_record")


def test_an_endless_line_is_given_up_on():
    with decoded(Path("/dev/zero").open("rb")) as source:
        found = [str(each) for each in records(source, by_line=True)]
    assert found == ["a record may be at most 5 MB"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
ALMOST = st.one_of(
    st.builds(record, rules=st.dictionaries(st.sampled_from(["cap", "players", "deals"]), JSON)),
    st.builds(record, JSON, JSON),
    st.builds(record, deals=st.lists(st.fixed_dictionaries({"hands": JSON, "moves": JSON}))),
    st.builds(record, version=JSON),
    JSON,
)


@settings(max_examples=400)
@given(st.binary() | ALMOST.map(lambda value: json.dumps(value).encode()))
@pytest.mark.slow
def test_any_input_gets_an_answer_and_never_a_traceback(data):
    found = answers(data)
    assert found
    assert all(answer["ok"] or answer["reason"] for answer in found)


def test_a_transcript_follows_the_records_preset(capsys):
    taiwan = {"preset": "taiwan"}
    singles = ["3C", *(str(card) for card in HANDS[0][:-1])]
    unopposed = [move for card in singles for move in (card, "pass", "pass", "pass")][:-3]
    both = [record("4D", rules=taiwan), record(*unopposed, rules=taiwan)]
    analyse(json.loads(json.dumps(both)), as_json=False, suggest=None)
    shown = capsys.readouterr().out
    assert "Seat 0 holds 3C 4D 5C 5H" in shown
    assert "must include 3C (must_include_lowest)" in shown
    for working in ("13 x 2 x 2 for 2s = 52", "13 x 2 = 26", "13 x 2 x 4 for 2s = 104"):
        assert working in shown


@pytest.mark.slow
def test_a_review_gives_each_seat_the_lessons_of_its_finished_deals(chudadi):
    *_, deal = random_deal(Rules(players=3, cap=100), 3)
    unfinished = Deal.begin(deal.public.rules, deal.dealt)
    text = json.dumps(to_record(deal.public.rules, [deal, unfinished]))
    (seats,) = json.loads(chudadi("analyse", "-", "--json", "--review", stdin=text).stdout)[
        "review"
    ]
    in_chat = list(filter(None, (review.lesson(*each) for each in review.choices(deal, 0))))
    assert seats[0]["lessons"] == [review.lesson_record(each) for each in in_chat] != []
    assert seats[0]["lost"] == pytest.approx(sum(each.cost for each in in_chat))
    assert len(seats) == 3

    shown = "\n".join(analysis.review_lines(deal, seats))
    first = in_chat[0]
    assert f"Review of seat 0: about {seats[0]['lost']:.1f} points lost" in shown
    assert f"Move {first.position + 1}, to " in shown
    assert f"Played {first.played}. Better: {first.better}\n" in shown
    assert shown.isascii()


def test_a_refused_record_gets_no_review(capsys):
    assert not analyse([BAD], as_json=True, suggest=None, review=True)
    assert "review" not in json.loads(capsys.readouterr().out)
