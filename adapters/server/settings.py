"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote
from urllib.request import getproxies

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource

from adapters.text import decoded

ENV_FILE = Path(".env")


class BadSetting(Exception):
    """The text is one line that names the setting and its fix."""


class EnvFile(NamedTuple):
    values: dict[str, str]
    """By lower-case name. A blank line for a name does not undo an earlier one."""
    unreadable: list[int]
    """The numbers of the lines that are neither a comment nor NAME=value."""

    @classmethod
    def read(cls, file: Path) -> "EnvFile":
        """Empty if there is no such file. Raises `OSError`."""
        found = cls({}, [])
        if not file.is_file():
            return found
        with decoded(file.open("rb")) as text:
            for line in parse_stream(text):
                name = (line.key or "").strip("\u200b\ufeff")
                if line.error or (name and (line.value is None or not name.isidentifier())):
                    source, number = line.original
                    blank = source.removesuffix(source.lstrip())
                    found.unreadable.append(number + blank.count("\n"))
                elif line.value and _trimmed(line.value):
                    found.values[name.lower()] = line.value
        return found


def _trimmed(value: str) -> str:
    """Without the spaces and quotes that come with a paste."""
    return value.strip().strip("\"'“”‘’ \u200b")


def data_folder() -> Path:
    return user_data_path("chudadi", appauthor=False)


def default_database() -> Path:
    return data_folder() / "chudadi.db"


def _starts_with(*schemes: str) -> AfterValidator:
    def check(url: str | None) -> str | None:
        if url and not re.match(rf"({'|'.join(schemes)})://[^/\s]", url):
            raise ValueError(f"must start with {' or '.join(f'{s}://' for s in schemes)}")
        return url

    return AfterValidator(check)


def _log_level(level: str) -> str:
    if level.lower() not in ("debug", "info", "warning", "error"):
        raise ValueError("must be debug, info, warning or error")
    return level.lower()


class Settings(BaseSettings):
    discord_token: SecretStr | None = None
    telegram_token: SecretStr | None = None
    database_url: SecretStr = Field(
        default_factory=lambda: SecretStr(f"sqlite:///{quote(str(default_database()))}")
    )
    telegram_api_url: Annotated[str | None, _starts_with("http", "https")] = None
    discord_api_url: Annotated[str | None, _starts_with("http", "https")] = None
    discord_gateway_url: Annotated[str | None, _starts_with("ws", "wss")] = None
    log_level: Annotated[str, AfterValidator(_log_level)] = "info"
    metrics_port: Annotated[int | None, Field(ge=1, le=65535)] = None
    metrics_host: str = "127.0.0.1"
    https_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""
    ssl_cert_file: str | None = None
    _system_proxy: str | None = None

    @classmethod
    def load(cls, file: Path = ENV_FILE) -> "Settings":
        """The environment wins over the file. Raises `BadSetting`."""
        try:
            settings = cls(**_read_env_file(file))
        except ValidationError as errors:
            error = errors.errors()[0]
            reason = error["msg"].removeprefix("Value error, ")
            raise BadSetting(
                f"{str(error['loc'][0]).upper()}: {reason}. See .env.example."
            ) from None
        settings._system_proxy = getproxies().get("https")
        return settings

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # Where a proxy variable is set in both cases, other tools heed the lower.
        lower = {name: os.environ.get(name) for name in ("https_proxy", "all_proxy", "no_proxy")}
        preferred = InitSettingsSource(settings_cls, {k: v for k, v in lower.items() if v})
        return preferred, env_settings, init_settings

    model_config = {"env_ignore_empty": True, "extra": "ignore"}

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Blanks are unset."""
        tidied = {name: _trimmed(str(value)) for name, value in values.items()}
        return {name: value for name, value in tidied.items() if value}

    @property
    def tokens(self) -> list[str]:
        """Those that are set, Discord's first."""
        return [t.get_secret_value() for t in (self.discord_token, self.telegram_token) if t]

    @property
    def system_proxy(self) -> str | None:
        """The one in Windows' or macOS's own settings, when these were loaded."""
        return self._system_proxy


def _read_env_file(file: Path) -> dict[str, Any]:
    try:
        values = EnvFile.read(file).values
    except OSError as error:
        raise BadSetting(f"{file} cannot be read: {error.strerror}.") from None
    ours = {name: value for name, value in values.items() if name in Settings.model_fields}
    for name, value in ours.items():
        if "\ufffd" in value:
            raise BadSetting(f"{name.upper()} cannot be read: save {file} as UTF-8.")
    return ours
