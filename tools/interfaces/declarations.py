"""The functions of the Python and R packages, each with the core's options that it takes."""

import json
import subprocess
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Made by `make interfaces` from the options in src/command. Do not edit."


@dataclass(frozen=True)
class Option:
    keyword: str
    type: str
    takes_several: bool
    section: str
    is_argument: bool
    choices: list[str]
    default: bool | int | float | str | None
    python_help: str
    r_help: str


@dataclass(frozen=True)
class Function:
    """One entry of functions.toml, which describes the fields."""

    name: str
    commands: list[str]
    sections: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    defaults: dict[str, bool] = field(default_factory=dict)
    r_formals: str = ""
    r_arguments: dict[str, str] = field(default_factory=dict)
    r_page: str = ""
    title: str = ""
    description: str = ""
    value: str = ""
    examples: str = ""

    def options(self, by_command: dict[str, list[Option]]) -> list[Option]:
        found: dict[str, Option] = {}
        for command in self.commands:
            for option in by_command[command]:
                is_offered = option.section in self.sections if self.sections else option.section != "data"
                if is_offered and not option.is_argument and option.keyword not in self.without:
                    found.setdefault(
                        option.keyword,
                        replace(option, default=self.defaults.get(option.keyword, option.default)),
                    )
        return list(found.values())


def read_functions() -> dict[str, Function]:
    entries = tomllib.loads((Path(__file__).parent / "functions.toml").read_text())
    return {name: Function(name, **{"commands": [name], **entry}) for name, entry in entries.items()}


def read_options() -> dict[str, list[Option]]:
    described = json.loads(subprocess.check_output(ROOT / "build/bin/ontosim-describe"))
    return {command: [Option(**option) for option in options] for command, options in described.items()}
