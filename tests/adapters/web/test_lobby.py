"""The page's lobby, as its host and the others are sent it."""

import pytest

from bot.game.presets import PRESETS
from bot.tables.option_specs import SPECS


def options_in(page):
    lobby = page.state["lobby"]
    folded = (option for topic in lobby["topics"] for option in topic["options"])
    return {option["name"]: option["choices"] for option in (*lobby["options"], *folded)}


@pytest.mark.slow
async def test_every_choice_of_every_option_can_be_made(web):
    _, (ann, _) = await web.rig.lobby("Ann", "Bo", preset="taiwan")
    page = await web.open(ann)
    assert options_in(page).keys() == SPECS.keys() - {"preset"}
    for name, choices in options_in(page).items():
        page = await web.connect(web.token)  # One page may send only so much at once.
        usual = next(at for at, choice in enumerate(choices) if choice["chosen"])
        for at in (*range(len(choices)), usual):
            assert await page.ask("tap", data=options_in(page)[name][at]["data"]) == [
                {"type": "done"}
            ]
            chosen = [each["label"] for each in options_in(page)[name] if each["chosen"]]
            assert chosen == [choices[at]["label"]], name
        await page.ws.close()


async def test_each_game_has_a_line_of_its_own_and_the_others_can_only_read(web):
    _, (ann, bo) = await web.rig.lobby("Ann", "Bo")
    anns, bos = await web.open(ann), await web.open(bo)
    assert len({game["about"] for game in bos.state["lobby"]["games"]}) == len(PRESETS)
    assert [page.state["lobby"]["editable"] for page in (anns, bos)] == [True, False]
    assert bos.state["lobby"]["waiting"].startswith("Ann chooses")
    assert "Only the host" in (await bos.press("Capsa"))[0]["screen"]["text"]
    await anns.press("Taiwan")
    await bos.until(lambda: "Bombs beat" in str(bos.state["lobby"]["rules"]))
    assert [g["label"] for g in bos.state["lobby"]["games"] if g["chosen"]] == ["Taiwan"]
