"""The web table: a second reader of views, whose taps go through the chat's own router.

- `site` listens, checks who is asking, and serves the `files` of `page/`.
- `entry` turns a link or Telegram's launch data into a session, and a session into a `Reader`.
- `connection` is one page's socket: it pushes the newest state, and passes on what the page asks.
- `hub` tells each connection of the changes to its table.
- `local` is `chudadi play --web`.
"""

from adapters.web.links import WebLinks
from adapters.web.site import listening

__all__ = ["WebLinks", "listening"]
