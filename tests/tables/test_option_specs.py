import pytest

from bot.languages import Language
from bot.tables.option_specs import SPECS
from bot.tables.options import CHOICES


@pytest.mark.parametrize("option", SPECS)
def test_each_value_of_an_option_has_a_label_of_its_own(option):
    labels = {SPECS[option].label(value, Language.ENGLISH) for value in CHOICES[option]}
    assert len(labels) == len(CHOICES[option])
