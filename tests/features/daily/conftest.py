import pytest

from bot.features.daily import tries, upkeep


class KnownPar:
    """In place of the worker, whose start would take most of each test's time."""

    def call(self, *_):
        return 7

    def close(self):
        pass


@pytest.fixture
def quick(monkeypatch):
    """The first shuffle is taken, from the secrets "secret 0", "secret 1"…, and par is 7."""
    secrets = (f"secret {number}" for number in range(100))

    async def choose_secret(_preset):
        return next(secrets)

    monkeypatch.setattr(tries, "choose_secret", choose_secret)
    monkeypatch.setattr(upkeep, "Worker", lambda _niceness: KnownPar())
