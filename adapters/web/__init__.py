"""The web table: a second reader of views, whose messages become the same actions as a chat's.

- `site` listens, checks who is asking, and serves the files of `page/`.
- `entry` turns a link or Telegram's launch data into a session, and a session into a `Reader`.
- `connection` is one page's socket, which speaks `protocol`. `hub` tells it of changes.
- `no_table` lies under the home of someone who has none.
- `screens/` makes what the page shows, and `features/` has all that it knows of each feature.
- `local` is `chudadi play --web`.
"""

from adapters.web.links import WebLinks
from adapters.web.site import listening

__all__ = ["WebLinks", "listening"]
