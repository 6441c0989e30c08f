"""The flags that set a table's options, made from the table of options."""

import inspect
from collections.abc import Callable
from enum import Enum, StrEnum
from typing import Annotated, Any, cast

import typer

from bot.game import BadRules
from bot.game.rules import CHOICES as RULE_CHOICES
from bot.game.rules import allowed
from bot.tables.option_specs import SPECS
from bot.tables.options import CHOICES, Options, spell


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give `play` or `arena` its flags, which arrive in its `**kwargs`.

    Typer reads flags from the signature. These go ahead of the keyword-only parameters.
    """
    name, signature = command.__name__, inspect.signature(command)
    own = signature.parameters.values()
    flags = [_flag(option, name) for option in CHOICES if name in SPECS[option].flag_for]
    parameters = [
        *(each for each in own if each.kind is each.POSITIONAL_OR_KEYWORD),
        *flags,
        *(each for each in own if each.kind is each.KEYWORD_ONLY),
    ]
    command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return command


def _flag(option: str, command: str) -> inspect.Parameter:
    spec, choices, default = SPECS[option], CHOICES[option], Options().values()[option]
    settings: dict[str, Any] = {
        "help": f"{spec.flag_help or spec.description}.",
        "rich_help_panel": "Rules" if option in RULE_CHOICES else None,
    }
    kind: Any = type(default)
    if command == "play":
        # It has no defaults, so as to tell whether any option was given for a resumed match.
        if not isinstance(default, bool | Enum):
            kind, settings["metavar"] = str, allowed(choices).replace(" / ", "|")
        kind, default = kind | None, None
    elif kind is int:
        settings |= {"min": min(choices), "max": max(choices)}
    elif kind is str:
        kind = cast(Any, StrEnum)(option, {choice: choice for choice in choices})
        default = kind(default)
    annotation = Annotated[kind, typer.Option(**settings)]
    return inspect.Parameter(
        option, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


def as_typed(flags: dict[str, object]) -> dict[str, str]:
    """The flags that were given, for `Options.amended`. Exits if they make no match."""
    typed = {option: spell(value) for option, value in flags.items() if value is not None}
    try:
        Options().amended(typed)
    except BadRules as error:
        typer.echo(f"--{error.option.replace('_', '-')}: {error}.", err=True)
        raise typer.Exit(2) from None
    return typed
