"""Where the server listens, whom it answers, and how much it takes on."""

import ipaddress
import math
import re
import secrets
from dataclasses import dataclass, field
from functools import cached_property

from scenelens.core.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`queue` counts jobs that wait or run. An upload ends after `stall_seconds` without a byte."""

    host: str = "127.0.0.1"
    port: int = 8000
    token: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    max_upload_mb: float = 50
    upload_seconds: float = 120
    stall_seconds: float = 15
    queue: int = 16

    def __post_init__(self) -> None:
        if self.token is None and (self.allowed_hosts or not is_loopback(self.host)):
            name = self.allowed_hosts[0] if self.allowed_hosts else self.host
            raise InputError(
                f"Other machines could reach the server at {name!r}, so it needs a token. "
                "Set SCENELENS_TOKEN to a long random text."
            )
        if self.token is not None and not re.fullmatch(r"[!-~]+", self.token):
            raise InputError("The token goes in a header. Give ASCII characters, without spaces.")
        for name in self.allowed_hosts:
            if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
                raise InputError(f"{name!r} is no host name. Give one without a scheme or a port.")
        if not 0 <= self.port <= 65535:
            raise InputError(f"The port is {self.port}. Give one from 0 to 65535.")
        if not 0 < self.max_upload_mb < math.inf:
            raise InputError(f"The largest upload is {self.max_upload_mb} MB. Give more than 0.")
        if self.queue < 1:
            raise InputError(f"The queue is {self.queue}. Give 1 or more.")

    @cached_property
    def search_token(self) -> str:
        """An index always needs one, as any user of this machine can reach a loopback port."""
        return self.token or secrets.token_urlsafe()

    def answers_to(self, name: str) -> bool:
        """A web page can point a name of its own at this machine, but not an address."""
        names = {each.lower() for each in (self.host, *self.allowed_hosts)}
        by_address = _address(name) is not None and not is_loopback(self.host)
        return name.lower() in names or is_loopback(name) or by_address


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
