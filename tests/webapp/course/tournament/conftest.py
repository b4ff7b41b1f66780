import pytest

from core.bots.heats import DuelHeat, GemsHeat


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(GemsHeat, "deals", 2)
    monkeypatch.setattr(DuelHeat, "deals", 2)
