"""The manual's example of a new feature works as it says."""

import re
from pathlib import Path

from bot import app
from tests.support import rig as rigs
from tests.support.evenings import ask, finish_deal

PAGE = Path(__file__).parents[2] / "docs/development/adding-a-feature.md"


async def test_one_class_and_one_line_add_a_command(rig, monkeypatch):
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1], example)
    features = (*app.FEATURES, example["DealsFeature"])
    monkeypatch.setattr(rigs, "App", lambda *parts: app.App(*parts[:4], features))
    await rig.restart()
    chat, (ann, *_) = await rig.match(cap="100")
    await finish_deal(rig, ann)
    assert (await ask(rig, ann, chat, "deals")).text == "1 deal"
