"""A proxy's address as people write it, and the hosts that go around it."""

import ipaddress
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote_to_bytes

from yarl import URL

_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080, "socks": 1080}
# A password may hold an unescaped @, / or #, so the host is what follows the last @.
_PARTS = re.compile(r"(?:(\w+)[:：]//)?(?:([^:]*)(?::(.*))?@)?(.*)", re.DOTALL)
_ADDRESS = re.compile(r"(\[[\da-fA-F:.]+\]|(?!\d+$)(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?)(:\d+)?/?")


@dataclass(frozen=True)
class Proxy:
    scheme: str
    host: str
    port: int
    user: bytes = field(repr=False)
    password: bytes = field(repr=False)
    setting: str
    """Where the host can change it."""
    bypass: Callable[[str], object] = field(repr=False)
    """Whether a `host:port` is dialled directly."""

    @classmethod
    def parse(cls, text: str, setting: str, bypass: Callable[[str], object]) -> "Proxy":
        """Raises a `ValueError` that quotes none of the text."""
        parts = _PARTS.fullmatch(text)
        assert parts
        scheme = (parts[1] or "http").lower()
        if scheme not in _PORTS:
            raise ValueError("must start with http://, https:// or socks5://")
        # A Chinese keyboard types a full-width colon and full stop.
        address = unicodedata.normalize("NFKC", parts[4]).replace("。", ".")
        try:
            url = URL(f"//{address}")
            host, port = url.raw_host, url.explicit_port
        except ValueError:
            host = port = None
        if not (host and port != 0 and _ADDRESS.fullmatch(address)):
            raise ValueError("must be a host and a port, such as http://127.0.0.1:7890")
        user, password = (
            unquote_to_bytes(part.encode(errors="surrogateescape"))
            for part in (parts[2] or "", parts[3] or "")
        )
        proxy = cls(scheme, host, port or _PORTS[scheme], user, password, setting, bypass)
        if proxy.is_socks and max(len(user), len(password)) > 255:
            raise ValueError("a SOCKS5 user name or password has at most 255 bytes")
        return proxy

    @property
    def is_socks(self) -> bool:
        return self.scheme.startswith("socks")

    @property
    def has_login(self) -> bool:
        return bool(self.user or self.password)

    def serves(self, host: str, port: int) -> bool:
        return not self.bypass(authority(host, port))

    def __str__(self) -> str:
        return f"{self.scheme}://{authority(self.host, self.port)}"


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def listed(no_proxy: str, address: str) -> bool:
    """Whether `NO_PROXY` covers a `host:port`: by name, parent domain, network or `*`."""
    host, _, port = address.lower().rpartition(":")
    host = host.rstrip(".")
    for entry in re.findall(r"[^\s,;，]+", no_proxy.lower()):
        try:
            network = ipaddress.ip_network(entry.strip("[]"), strict=False)
            if ipaddress.ip_address(host.strip("[]")) in network:
                return True
        except ValueError:
            name = entry.removesuffix(f":{port}").lstrip("*").strip(".")
            if entry == "*" or f".{host}".endswith(f".{name}"):
                return True
    return False
