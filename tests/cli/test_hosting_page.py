from adapters.server.settings import Settings
from tests.support.process import ROOT


def test_the_hosting_page_lists_every_setting():
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in page] == []
