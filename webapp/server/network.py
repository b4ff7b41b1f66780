"""Finds the addresses at which a class can reach this computer, and draws them as QR codes."""

import ipaddress
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|vmnet|vbox|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|vpn|virtualbox|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|hamachi|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


@dataclass(frozen=True)
class Site:
    url: str
    adapter: str = ""

    @property
    def private(self) -> bool:
        """Whether only this computer can open it."""
        return bool(re.fullmatch(r"localhost|127\..*|::1|0\.0\.0\.0", _parts(self.url)[0]))


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def sites(config: Mapping[str, Any], browsing: str) -> tuple[Site, ...]:
    """Every address that a join link could use, the likeliest to work first."""
    port, listening = _parts(browsing)[1], config["LISTENING_ON"]
    found = [Site(config["PUBLIC_URL"])] if config["PUBLIC_URL"] else []
    found.append(Site(browsing))
    if listening in EVERYWHERE:
        found += [Site(url(address, port), name) for name, address in ranked(adapters())]
    else:
        found.append(Site(url(listening, port)))
    distinct = {site.url: site for site in found if not site.private}
    return tuple(distinct.values()) or (Site(browsing),)


def adapters() -> list[tuple[str, str]]:
    """Each adapter's name and IPv4 address. They are only read: no connection is opened."""
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """
    >>> ranked([("docker0", "172.17.0.1"), ("wlan0", "10.0.4.7")])
    [('wlan0', '10.0.4.7'), ('docker0', '172.17.0.1')]
    """

    def doubts(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0], ipaddress.ip_address(adapter[1])
        virtual = bool(_VIRTUAL.search(name))
        return address.is_link_local, virtual, not address.is_private, not _WIRELESS.search(name)

    return sorted(adapters, key=doubts)


@lru_cache(maxsize=32)
def qr(link: str) -> tuple[int, str]:
    """A QR code's width in modules, and its dark modules as an SVG path."""
    import segno  # slow to import, and only a room needs it

    rows = segno.make_qr(link, error="m").matrix
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    return len(rows), "".join(runs)


def _parts(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(address)
        return parts.hostname or "", parts.port or 80
    except ValueError:  # the Host header is the browser's to write
        return "localhost", 80
