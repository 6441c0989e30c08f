"""Tables, tournaments and daily deals through the real process, while everything goes wrong.

`run` kills the process and spoils its calls. Meanwhile each `evening` of one group follows one of
the `scripts`, whose `steps` happen to its `people` and `page_users`. `parties` are the evenings
with `visitors`, or with no group. `oversight` and `calls` check what must hold at every moment,
and `tests.support.audit` the cards and the totals.
"""

from tests.support.chaos.logs import faults_of
from tests.support.chaos.people import Unreliable
from tests.support.chaos.run import Chaos

__all__ = ["Chaos", "Unreliable", "faults_of"]
