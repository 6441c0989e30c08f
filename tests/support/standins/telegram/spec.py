"""Check requests against the published description of the Bot API, where it is at hand."""

import json
import os
import re
from functools import cache
from pathlib import Path

from tests.support.standins.telegram.refusals import malformed
from tests.support.standins.world import Upload

SCALARS = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "InputFile": (bytes, Upload),
}


def find_spec():
    """The spec in the folder that `PLATFORM_SPECS` names, or `None` if it names none."""
    folder = os.environ.get("PLATFORM_SPECS")
    return _load(Path(folder)) if folder and Path(folder).is_dir() else None


@cache
def _load(folder):
    return Spec(json.loads((folder / "telegram-bot-api.json").read_bytes()))


class Spec:
    def __init__(self, document):
        self._methods = {name: _fields(entry) for name, entry in document["methods"].items()}
        self._types = {name: _fields(entry) for name, entry in document["types"].items()}
        self._subtypes = {name: entry.get("subtypes") for name, entry in document["types"].items()}

    def check(self, method, parameters):
        if method not in self._methods:
            raise malformed(f"the spec has no method {method}")
        if problem := self._object_problem(parameters, self._methods[method], method):
            raise malformed(problem)

    def _object_problem(self, value, fields, path):
        if unknown := value.keys() - fields.keys():
            return f"{path} has no field {min(unknown)}"
        for name, field in fields.items():
            if name not in value:
                if field["required"]:
                    return f"{path} lacks {name}"
            elif field["constant"] not in (None, value[name]):
                return f"{path}.{name} must be {field['constant']}"
            elif problem := self._union_problem(value[name], field["types"], f"{path}.{name}"):
                return problem
        return None

    def _union_problem(self, value, types, path):
        problems = []
        for name in types:
            problem = self._problem(value, name, path)
            if problem is None:
                return None
            problems.append(problem)
        return ", or ".join(dict.fromkeys(problems))

    def _problem(self, value, name, path):
        if name in SCALARS:
            return None if type(value) in SCALARS[name] else f"{path} is no {name}"
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return f"{path} is no array"
            problems = (self._problem(item, name.removeprefix("Array of "), path) for item in value)
            return next(filter(None, problems), None)
        if self._subtypes[name]:
            return self._union_problem(value, self._subtypes[name], path)
        if not isinstance(value, dict):
            return f"{path} is no {name}"
        return self._object_problem(value, self._types[name], path)


def _fields(entry):
    return {
        field["name"]: field | {"constant": _constant(field)} for field in entry.get("fields", ())
    }


def _constant(field):
    """The fixed value of a field that tells subtypes apart, which the spec gives only in words."""
    found = field["name"] == "type" and re.search(r"must be (\w+)$", field["description"])
    return found[1] if found else None
