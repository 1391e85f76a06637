"""Open the server's socket, say where it is, and run uvicorn on it."""

from __future__ import annotations

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from wordladder.errors import BadRequest
from wordladder.messages import Message, Option
from wordladder.phrasing import quoted

HOST, PORT = "127.0.0.1", 8765
_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free port."""
    if port > 65535:
        raise BadRequest(f"There is no port {port}; choose one up to 65535.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
        family, kind, protocol, _, address = min(found, key=lambda way: way[0] != socket.AF_INET)
        # asyncio turns off Nagle's delay only on a socket that names its protocol.
        listener = socket.socket(family, kind, protocol)
    except (OSError, ValueError):
        raise _not_here(host) from None
    try:
        if sys.platform != "win32":  # There it would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(1024)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise BadRequest(
                Message(
                    f"Port {port} is in use, perhaps by another wordladder serve",
                    "stop that",
                    ("choose another with ", Option("port")),
                )
            ) from None
        if error.errno == errno.EACCES:
            raise BadRequest(
                Message(f"You may not use port {port}", ("try ", Option("port", PORT)))
            ) from None
        raise _not_here(host) from None
    return listener


def _not_here(host: str) -> BadRequest:
    advice = (Option("host", "0.0.0.0"), " takes them all")
    return BadRequest(Message(f"{quoted(host)} is not an address of this computer", advice))


def announcement(host: str, port: int) -> list[str]:
    """What to tell whoever started a server that is bound to this address."""
    address = ip_address(host)
    if address.is_loopback:
        advice = Message(("To let a class connect, add ", Option("host", "0.0.0.0")))
        return [f"Open {_url(host, port)}", advice]
    if not address.is_unspecified:
        return [f"Open {_url(host, port)}", f"Pupils on this network type {_url(host, port)}"]
    here = HOST if address.version == 4 else "::1"
    urls = [_url(other, port) for other in network_addresses() or [socket.gethostname()]]
    return [f"Open {_url(here, port)}", f"Pupils on this network type {' or '.join(urls)}"]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that others can reach, found without sending anything."""
    found: list[str] = []
    if sys.platform == "win32":
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        import fcntl

        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # An interface may have no address.
                    reply = fcntl.ioctl(probe, _GET_ADDRESS, name.encode().ljust(256, b"\0"))
                    found.append(socket.inet_ntoa(reply[20:24]))
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def serve(
    app: ASGIApp, listener: socket.socket, end_work: Callable[[], None] | None = None
) -> None:
    """Answer requests until Ctrl-C or SIGTERM."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Or uvicorn would wait for a long search, and then cancel it with a traceback.
            if end_work:
                end_work()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
    Server(config).run(sockets=[listener])
