"""The page's files, read and compressed once."""

import gzip
import hashlib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import hdrs, web

_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class PageFile(NamedTuple):
    content_type: str
    content: bytes
    compressed: bytes
    etag: str

    def response(self, request: web.Request) -> web.Response:
        """Browsers ask each time whether it has changed, so an upgrade reaches them at once."""
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self.etag in request.headers.get(hdrs.IF_NONE_MATCH, ""):
            return web.Response(status=304, headers=headers)
        body = self.content
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self.compressed, "gzip"
        return web.Response(
            body=body, headers=headers, content_type=self.content_type, charset="utf-8"
        )


def page_files() -> dict[str, PageFile]:
    """By path within `page/`."""
    return dict(_files_in(files("adapters.web") / "page", ""))


def _files_in(folder: Traversable, prefix: str) -> Iterator[tuple[str, PageFile]]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _files_in(each, f"{prefix}{each.name}/")
        elif content_type := _TYPES.get(PurePath(each.name).suffix):
            content = each.read_bytes()
            etag = f'W/"{hashlib.blake2s(content, digest_size=8).hexdigest()}"'
            yield prefix + each.name, PageFile(content_type, content, gzip.compress(content), etag)
