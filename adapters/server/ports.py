"""Listening on a port that a setting names, and keeping a hosting platform's `PORT` open."""

import contextlib
import os
from collections.abc import AsyncIterator
from http import HTTPStatus

from aiohttp import web

from adapters.server.settings import BadSetting


class CannotListen(BadSetting):
    """`prefix` is what the two settings' names start with."""

    def __init__(self, prefix: str, host: str, port: int, error: OSError | UnicodeError) -> None:
        self.errno = getattr(error, "errno", None) or 0
        reason = os.strerror(self.errno) if self.errno > 0 else "No such address"
        super().__init__(
            f"Cannot listen on {host}:{port}: {reason}. Change {prefix}_PORT or {prefix}_HOST."
        )


@contextlib.asynccontextmanager
async def answering(
    routes: list[web.RouteDef], prefix: str, host: str, port: int
) -> AsyncIterator[None]:
    """Raises `CannotListen`."""
    site = web.Application()
    site.add_routes(routes)
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise CannotListen(prefix, host, port, error) from None
        yield
    finally:
        await runner.cleanup()


def holding(host: str, port: int) -> contextlib.AbstractAsyncContextManager[None]:
    """Pass health checks while the web table is not on the port. Raises `BadSetting`.

    A platform stops a service that leaves it closed. It also keeps the old process running, and
    so the new one standing by, until the new one answers.
    """
    return answering([web.route("*", "/{path:.*}", _alive)], "WEB", host, port)


async def _alive(request: web.Request) -> web.Response:
    if request.path == "/" or request.path.endswith("/health"):
        return web.Response(text="chudadi")
    return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)  # An open page tries again.
