import pytest

from tests.webapp.visitors import refused
from webapp.server import network

LAN = {"PUBLIC_URL": "", "LISTENING_ON": "0.0.0.0"}


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth0", "169.254.3.3"),
        ("utun3", "10.8.0.2"),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.4.7"),
    ]
    monkeypatch.setattr(network, "adapters", lambda: adapters)


def urls(config, browsing):
    return [site.url for site in network.sites(config, browsing)]


def test_a_teacher_on_localhost_gets_the_wi_fi_address_before_any_virtual_one():
    found = urls(LAN, "http://localhost:8000")
    assert (found[0], len(found)) == ("http://10.0.4.7:8000", 5)


def test_an_address_that_already_works_comes_first():
    assert urls(LAN, "http://aula.test:8000")[0] == "http://aula.test:8000"


def test_the_public_url_beats_them_all():
    config = LAN | {"PUBLIC_URL": "https://jocs.test"}
    assert urls(config, "http://aula.test:8000")[0] == "https://jocs.test"


def test_a_server_on_loopback_offers_no_address_that_it_does_not_answer():
    [site] = network.sites(LAN | {"LISTENING_ON": "127.0.0.1"}, "http://localhost:8000")
    assert site.private


def test_the_host_can_pick_another_address_but_not_invent_one(open_room):
    room = open_room(start=False)
    assert 'data-join-url="http://10.0.4.7/j/' in room.host.read(f"/t/{room.id}/wall")
    assert "wasn't understood" in refused(
        room.try_command("settings", site="http://elsewhere.test")
    )
    wall = room.command("settings", site="http://10.8.0.2", view="projector")
    assert 'data-join-url="http://10.8.0.2/j/' in wall
