"""Check requests against Discord's OpenAPI description, if `PLATFORM_SPECS` says where it is."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path

from jsonschema import Draft202012Validator, ValidationError, validators

from tests.support.standins.discord.refusals import require


def published_spec():
    folder = os.environ.get("PLATFORM_SPECS")
    return _load(folder) if folder else None


@cache
def _load(folder):
    return Spec(json.loads((Path(folder) / "discord-openapi.json").read_bytes()))


class Spec:
    def __init__(self, document):
        self._paths = document["paths"]
        self._schemas = document["components"]["schemas"]
        # Discord takes ids as numbers too, and discord.py sends some that way.
        self._schemas["SnowflakeType"]["type"] = ["string", "integer"]
        self._validator_for = validators.extend(Draft202012Validator, {"$ref": self._follow})
        self._validator = cache(lambda name: self._validator_for(self._schemas[name]))
        # Most buttons and acknowledgements have been seen before.
        self._problem = lru_cache(maxsize=20_000)(self._find_problem)

    def check(self, method, route, body):
        """`route` is a path with its parameters left as `{names}`."""
        operation = self._paths.get(route, {}).get(method.lower())
        require(operation, "the spec has no such route")
        if "requestBody" in operation:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            error = next(self._validator_for(schema).iter_errors(body), None)
            require(error is None, f"against the spec: {error and _describe(error)}")

    def _follow(self, _validator, reference, instance, _schema):
        name = reference.rpartition("/")[2]
        # Unions are told apart by `type`. Looking at that first spares most of the work.
        kinds = self._schemas[name].get("properties", {}).get("type", {}).get("enum")
        if kinds and isinstance(instance, dict) and instance.get("type", kinds[0]) not in kinds:
            yield ValidationError(f"not a {name}")
        elif problem := self._problem(name, json.dumps(instance)):
            yield ValidationError(problem)

    def _find_problem(self, name, text):
        error = next(self._validator(name).iter_errors(json.loads(text)), None)
        return error and f"{name} {_describe(error)}"


def _describe(error):
    return f"{error.json_path}: {error.message}"
