"""Whose connection is it, and where can this machine be reached?"""

import ipaddress
import socket
from collections.abc import Iterable


def parse(address: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        parsed = ipaddress.ip_address(address.strip().strip("[]").partition("%")[0])
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed


def normal(address: str) -> str:
    return str(parse(address) or address)


def is_loopback(address: str) -> bool:
    parsed = parse(address)
    return parsed is not None and parsed.is_loopback


def among(address: str, networks: Iterable[str]) -> bool:
    parsed = parse(address)
    return parsed is not None and any(
        parsed in ipaddress.ip_network(network, strict=False) for network in networks
    )


def is_local(address: str, proxies: Iterable[str]) -> bool:
    return is_loopback(address) and not among(address, proxies)


def lan_address() -> str | None:
    """The address of the interface with the default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        address: str = probe.getsockname()[0]
    return None if is_loopback(address) else address
