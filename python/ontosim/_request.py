"""From keyword arguments to a request, and its run."""

from __future__ import annotations

import functools
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ontosim import _core
from ontosim._tables import cells_of, in_order, is_collection
from ontosim.errors import Note, UsageError
from ontosim.results import Threshold


class Option(NamedTuple):
    type: str = "text"
    repeats: bool = False
    section: str = "options"


UNKNOWN = Option()


@functools.cache
def options_of(command: str | None) -> dict[str, Option]:
    """Without a command, those of all commands."""
    return {
        keyword: Option(kind, repeats, section)
        for keyword, kind, repeats, section in _core.options_of(command)
    }


def warn(notes: Iterable[_core.Note]) -> None:
    """Each warning points at the line of the user's that made the call."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for kind, text, count, examples in notes:
        warnings.warn(Note(text, kind, count, examples), stacklevel=level)


def show_progress(text: str) -> None:
    if sys.stderr and (sys.stderr.isatty() or "ipykernel" in sys.modules):
        print(text, end="", file=sys.stderr, flush=True)


def _single(keyword: str, value: Any) -> _core.Value:
    if isinstance(value, str | os.PathLike):
        return os.fsencode(value)
    if isinstance(value, Threshold):
        return _core.calibration(value.to_json())
    # NumPy's scalars become Python's.
    plain = value.item() if hasattr(value, "item") else value
    if not isinstance(plain, bool | int | float):
        raise UsageError(f"`{keyword}` takes no {type(value).__name__}.")
    return plain


def _file_or_table(keyword: str, value: Any, option: Option) -> _core.Value:
    if not is_collection(value):
        return _single(keyword, value)
    return "", *cells_of(value, keyword, takes_names=option.type == "names")


def _values(keyword: str, value: Any, option: Option) -> list[_core.Value]:
    if not is_collection(value):
        return [_single(keyword, value)]
    if keyword == "lists" and option.repeats and isinstance(value, Mapping):
        return [(str(name), *cells_of(table, "input", takes_names=True)) for name, table in value.items()]
    if option.type in ("names", "table"):
        are_several = (
            option.repeats and isinstance(value, list) and not any(isinstance(one, tuple) for one in value)
        )
        return [_file_or_table(keyword, one, option) for one in (value if are_several else [value])]
    if isinstance(value, Mapping):
        return [(str(name), float(weight)) for name, weight in value.items()]
    return [part if isinstance(part, str) else _single(keyword, part) for part in in_order(value)]


def options_for(
    command: str | None, given: Mapping[str, Any], defaults: Mapping[str, Any]
) -> list[_core.Option]:
    known = options_of(command)
    options: list[_core.Option] = []
    for name, value in {**defaults, **given}.items():
        keyword = name.removesuffix("_")
        is_default = name not in given
        if value is not None and (keyword in known or not is_default):
            options += [
                (keyword, one, is_default) for one in _values(keyword, value, known.get(keyword, UNKNOWN))
            ]
    return options


def run(
    command: str,
    options: list[_core.Option],
    workspace: _core.Workspace | None = None,
    layout: _core.Layout = _core.Layout.by_row,
) -> _core.Outcome:
    outcome = _core.run(command, options, workspace, layout)
    if outcome["warnings"]:
        warn(outcome["warnings"])
    return outcome
