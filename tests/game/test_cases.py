"""Each line of the case files is a record and the answer that `chudadi analyse` owes it."""

import json
from pathlib import Path

import pytest

from adapters.cli.analysis import examine

CASES = [
    json.loads(line)
    for file in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case):
    answer, owed = json.loads(json.dumps(examine(case["record"])[1])), case["answer"]
    answer.pop("message", None)
    for each in (answer, owed):
        each.get("legal", []).sort()
    assert answer == owed
