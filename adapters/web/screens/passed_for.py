"""Why the reader's latest move was a pass that they did not make. Only they are told."""

from adapters.web import protocol
from bot.game import SeatView
from bot.game.combinations import can_answer
from bot.game.views import PassKind
from bot.languages import Language
from bot.screens import formatting
from bot.screens.kind_names import kind_name
from bot.screens.names import names
from bot.tables.passing import was_forced
from bot.tables.seat import Control
from bot.tables.views import PanelView


def passed_for(view: PanelView, cards: SeatView, say: Language) -> protocol.PassedFor | None:
    deal = cards.public
    own = (at for at in reversed(range(len(deal.moves))) if deal.seat_of(at) == cards.seat)
    at = next(own, None)
    playing = view.table.players[cards.seat].control is Control.PLAYER
    if at is None or deal.moves[at] or deal.winner is not None or not playing:
        return None
    forced = was_forced(deal, at)
    if not forced and (view.timed_out or at not in view.moved_for):
        return None  # They passed, or the prompt says that their time ran out.
    return protocol.PassedFor(move=at, why=_why(view, cards, at, say))


def _why(view: PanelView, cards: SeatView, at: int, say: Language) -> str:
    deal = cards.public
    if deal.pass_kind(at) is PassKind.LOCKED:
        return say("Passed for you: one pass keeps you out until the next lead.")
    position, top = next((p, move) for p in reversed(range(at)) if (move := deal.moves[p]))
    if can_answer(cards.hand, top, deal.rules.ranking):
        return say("Passed for you, as you asked.")
    name = names(view.table.players, say)[deal.seat_of(position)]
    # Five cards would take a line of their own, and they are on the table.
    preset = view.table.options.preset
    play = kind_name(top.kind, preset, say) if len(top) == 5 else formatting.play(top)
    return say("Passed for you: nothing you hold beats {name}'s {play}.", name=name, play=play)
