"""How the chat adapters dial out."""

import aiohttp


class Network:
    def connector(self, limit: int = 0) -> aiohttp.BaseConnector:
        """A new pool of at most `limit` connections (0 for any number), for HTTP and websockets."""
        return aiohttp.TCPConnector(limit=limit)

    def cause(self, error: BaseException) -> str:
        """Why a connection failed and what to check, in a line that holds no token or password."""
        return "the connection failed: check the network"
