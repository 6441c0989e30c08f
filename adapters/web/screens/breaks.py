"""How an entrant stands while they wait for a tournament's next round."""

from adapters.web.protocol import Break, Figure
from bot.features.tournament import timers
from bot.features.tournament.screens.standings import points
from bot.features.tournament.standings import points_for
from bot.features.tournament.tournament import Tournament
from bot.features.tournament.views import TournamentView
from bot.languages import Language


def between_rounds(tournament: Tournament, entrant: int, say: Language) -> Break:
    """While other tables play on, their own table's points count, but a place must wait."""
    view = TournamentView(tournament)
    own = next((each for each in view.standings if each.entrant == entrant), None)
    earned = own.points if own else 0.0
    for table in view.progress.tables if view.progress and not view.progress.final else ():
        if entrant in table.entrants and table.ended and table.nets:
            earned += points_for(table.nets)[table.entrants.index(entrant)]
    figures = [Figure(label=say("Your points"), value=points(earned))]
    if own:
        place = say("{place} of {number}", place=own.place, number=len(view.standings))
        label = say("Place before this round") if view.progress else say("Your place")
        figures.append(Figure(label=label, value=place))

    if view.progress:
        label = say("Round ends within")
        ends_at = view.ends_at if tournament.live_tables and not view.progress.out_of_time else None
    else:
        label = say("The final in") if view.finalists else say("Next round in")
        ends_at = tournament.since + timers.break_length(tournament.options)
    return Break(figures=figures, label=label, ends_at=None if view.paused else ends_at)
