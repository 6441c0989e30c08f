"""Short answers about a tournament."""

from collections.abc import Collection

from bot.features.tournament.mode import InRound
from bot.features.tournament.screens.standings import entrant_names
from bot.features.tournament.views import TournamentView
from bot.languages import Language
from bot.platform.screen import MAX_ROWS, Screen, Style, in_rows
from bot.screens.names import shown
from bot.screens.notices import notice
from bot.screens.rankings import name_alone
from bot.screens.taps import Tap, Verb

CONFIRMED = "yes"
NAMES_ACROSS = 3

kept = notice("The tournament stays open.")
board_removed = notice("This chat no longer shows the tournament. Its entrants play on by DM.")
removed = notice("You were removed from this tournament.")


def entered(view: TournamentView, say: Language) -> Screen:
    """With no button, so that Telegram can show it in the group."""
    if view.started:
        return Screen(say("You are in. Your hand comes by DM when you are next seated."))
    return Screen(say("You are in. When the tournament starts, your hand comes by DM."))


def left(view: TournamentView, say: Language) -> Screen:
    if not view.started:
        return Screen(say("You have left the tournament."))
    text = say(InRound.on_leaving)
    return Screen(text, rows=((Tap(Verb.JOIN, view.id).button(say("Come back")),),))


def invitation(code: str, say: Language) -> Screen:
    text = say(
        "Pass on the line below. Sent to me in any chat or DM, on Discord or Telegram, it enters "
        "this tournament. A group that uses it also sees the entrants' names and the standings."
    )
    return Screen(f"{text}\n\n/join {code}", say("An invitation to pass on"))


def confirm_cancel(tournament_id: int, say: Language) -> Screen:
    tap = Tap(Verb.END, tournament_id, CONFIRMED)
    return Screen(
        say("Cancel the tournament for everyone, with no champion? If not, ignore this."),
        rows=((tap.button(say("Cancel the tournament"), Style.DANGER),),),
    )


def whom_to_remove(view: TournamentView, offered: Collection[int], say: Language) -> Screen:
    buttons = [
        Tap(Verb.KICK, view.id, str(player.person_id)).button(name, Style.DANGER)
        for name, player in zip(entrant_names(view, say), view.entrants, strict=True)
        if player.person_id in offered
    ]
    organiser = view.organiser
    if organiser.person_id in offered and organiser not in view.entrants:
        tap = Tap(Verb.KICK, view.id, str(organiser.person_id))
        buttons.append(tap.button(name_alone(organiser.name, say), Style.DANGER))
    if not buttons:
        return Screen(say("Nobody else has entered."))
    if len(buttons) > NAMES_ACROSS * MAX_ROWS:
        return Screen(say("Send /kick with the start of their name, or a mention."))
    text = say("Whom should I remove? They cannot enter again.")
    return Screen(text, rows=in_rows(buttons, NAMES_ACROSS))


def was_removed(name: str, say: Language) -> Screen:
    return Screen(say("{name} was removed from the tournament.", name=shown(name)))
