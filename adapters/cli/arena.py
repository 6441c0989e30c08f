"""`chudadi arena`: play computer players against each other, and tabulate the result."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from adapters.cli.option_flags import as_typed, with_option_flags
from bot.tables.options import Options

if TYPE_CHECKING:
    from bot.computer.arena import ArenaResult, Contest


class Contestant(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    GREEDY = "greedy"
    BOLD = "bold"
    RANDOM = "random"


@with_option_flags
def arena(
    player: Annotated[Contestant, typer.Argument(help="Who is measured.")] = Contestant.NORMAL,
    opponents: Annotated[
        list[Contestant] | None,
        typer.Argument(help="Who fills the other seats, a row for each.", show_default="greedy"),
    ] = None,
    shuffles: Annotated[int, typer.Option(min=2, help="Each is played from every seat.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same shuffles.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Processes to share the work.")] = 1,
    **flags: object,
) -> None:
    """Measure a computer player in one seat against copies of another."""
    from bot.computer.arena import Contest

    options = Options().amended(as_typed(flags))
    rules = options.rules
    contests = [
        Contest(player, opponent, rules, seed) for opponent in opponents or [Contestant.GREEDY]
    ]
    seats = f"each of {rules.players} seats"
    title = f"{player} at {options.preset}: {shuffles:,} shuffles from {seats}, seed {seed}"
    _tabulate(title, [(contest.opponent, _run(contest, shuffles, jobs)) for contest in contests])


def _run(contest: "Contest", shuffles: int, jobs: int) -> "ArenaResult":
    from rich.console import Console
    from rich.progress import track

    from bot.computer.arena import summarise

    console = Console(stderr=True)
    rounds = track(
        contest.rounds(shuffles, jobs),
        f"{contest.player} against {contest.opponent}",
        total=shuffles,
        console=console,
        transient=True,
        auto_refresh=False,  # a drawing thread would count toward the players' CPU time
        disable=not console.is_terminal,
    )
    return summarise(list(rounds))


def _tabulate(title: str, rows: list[tuple[str, "ArenaResult"]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = ("Net a deal", "95% interval", "Deals won", "Mean CPU", "Worst CPU")
    table = Table(
        "Against",
        *(Column(heading, justify="right") for heading in figures),
        title=title,
        caption="CPU is for a turn with more than one legal move.",
    )
    for opponent, result in rows:
        table.add_row(
            opponent,
            f"{result.net:+.2f}",
            f"{result.net - result.margin:+.2f} to {result.net + result.margin:+.2f}",
            f"{result.won:.1%}",
            f"{1000 * result.mean_seconds:.2f} ms",
            f"{1000 * result.worst_seconds:.0f} ms",
        )
    Console().print(table)
