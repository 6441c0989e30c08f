"""The podium shows each person's place, name and figure."""

import pytest

from bot.features.tournament.screens.podium import Podium, PodiumStep
from bot.screens.pictures.palette import MEDALS
from tests.screens.test_pictures import assert_fits_a_chat, opened

NAMES = ("Maximilian Schwarz", "陳大文", "Łukasz 🎉", "Dee")


def podium(places, names=NAMES, figures=("+14", "10½", "−2", "")):
    return Podium(tuple(map(PodiumStep, places, names, figures)))


@pytest.mark.parametrize(
    ("places", "left_to_right"),
    [
        ((1,), (1,)),
        ((1, 2), (2, 1)),
        ((1, 2, 3), (2, 1, 3)),
        ((1, 1, 3), (1, 1, 3)),
        ((1, 2, 3, 3), (2, 1, 3, 3)),
        ((1, 1, 1, 1), (1, 1, 1, 1)),
    ],
)
def test_each_step_has_the_colour_of_its_place(places, left_to_right):
    assert_fits_a_chat(podium(places))
    image = opened(podium(places).png()).convert("RGB")
    medals = {medal.value: place for place, medal in enumerate(MEDALS, 1)}
    row = [medals.get(image.getpixel((x, 512))) for x in range(720)]
    assert tuple(row[x] for x in range(1, 720) if row[x] and not row[x - 1]) == left_to_right


@pytest.mark.parametrize("places", [(1, 2, 3, 4), (1, 1, 3, 3)])
def test_every_name_and_figure_is_drawn(places):
    blank = ("",) * 4
    alone = [(*blank[:at], "12", *blank[at + 1 :]) for at in range(4)]
    podiums = [podium(places, blank, blank)]
    podiums += [podium(places, one, blank) for one in alone]
    podiums += [podium(places, blank, one) for one in alone]
    assert len({each.png() for each in podiums}) == 9


def test_a_figure_keeps_its_sign():
    assert podium([1], figures=["−2"]).png() != podium([1], figures=["2"]).png()


def test_a_name_that_cannot_be_drawn_leaves_no_trace():
    assert podium((1, 2), ("محمد", "🎉")).png() == podium((1, 2), ("", "")).png()
