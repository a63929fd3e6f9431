"""From keyword arguments to a request, and its run."""

from __future__ import annotations

import functools
import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ontosim import _core
from ontosim._download import download
from ontosim._tables import Column, cells_of, in_order, is_collection
from ontosim.errors import Note


class Option(NamedTuple):
    is_input: bool = False
    repeats: bool = False
    section: str = ""


class Document(str):
    """Text in place of a file."""


@functools.cache
def options_of(command: str) -> dict[str, Option]:
    return {keyword: Option(*facts) for keyword, *facts in _core.options_of(command)}  # type: ignore[arg-type]


def warn(notes: Iterable[str]) -> None:
    """Each warning points at the line of the user's that made the call."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for note in notes:
        warnings.warn(note, Note, stacklevel=level)


def _show_progress(text: str) -> None:
    if sys.stderr and (sys.stderr.isatty() or "ipykernel" in sys.modules):
        print(text, end="", file=sys.stderr, flush=True)


def _text_of(value: object) -> bytes:
    if isinstance(value, bool) or type(value).__name__ == "bool":
        return b"true" if value else b"false"
    return os.fsencode(value if isinstance(value, str | os.PathLike) else str(value))


class Request:
    """Plain data, so that a result can be pickled and can ask for more of itself later."""

    def __init__(
        self,
        command: str,
        workspace: _core.Workspace | None,
        options: Mapping[str, Any],
        defaults: Mapping[str, Any] | None = None,
    ) -> None:
        self.command = command
        self.workspace = workspace
        self.options: list[tuple[str, bytes, bool]] = []
        self.held: list[tuple[str, list[str], Sequence[Column]]] = []
        for keyword, value in {**(defaults or {}), **options}.items():
            if value is not None:
                self.options += [
                    (keyword, text, keyword not in options) for text in self._texts_of(keyword, value)
                ]

    def _texts_of(self, keyword: str, value: Any) -> list[bytes]:
        option = options_of(self.command).get(keyword, Option())
        if isinstance(value, Document):
            return [self._hold(keyword, [], [[str(value)]])]
        if not is_collection(value):
            return [_text_of(value)]
        if keyword == "lists" and option.repeats and isinstance(value, Mapping):
            self.held += [(str(name), *cells_of(table, "input")) for name, table in value.items()]
            return [str(name).encode() for name in value]
        if option.is_input and option.repeats:
            several = isinstance(value, list) and not any(isinstance(one, tuple) for one in value)
            return [self._input(keyword, one) for one in (value if several else [value])]
        if option.is_input:
            return [self._input(keyword, value)]
        parts = (
            [f"{key}={weight}" for key, weight in value.items()]
            if isinstance(value, Mapping)
            else in_order(value)
        )
        return [_text_of(part) for part in parts] if option.repeats else [b",".join(map(_text_of, parts))]

    def _input(self, keyword: str, value: Any) -> bytes:
        return self._hold(keyword, *cells_of(value, keyword)) if is_collection(value) else _text_of(value)

    def _hold(self, keyword: str, header: list[str], columns: Sequence[Column]) -> bytes:
        number = sum(name.startswith(f"<{keyword}") for name, _, _ in self.held)
        name = f"<{keyword}{f' {number + 1}' if number else ''}>"
        if keyword == "a_b":
            name = f"set {len(self.held) + 1}"
        self.held.append((name, header, columns))
        return name.encode()

    def run(self, *parts: str, condensed: bool = False) -> _core.Outcome:
        outcome = _core.run(
            self.command,
            self.options,
            self.held,
            ["provenance", *parts],
            self.workspace,
            condensed,
            _show_progress,
            download,
        )
        warn(outcome["warnings"])
        return outcome

    def run_again(self, part: str) -> _core.Outcome:
        """For one more part of the same result: no file is written again, and no note repeated."""
        writers = ("output", "report", "plots", "tree", "save_")
        options = [option for option in self.options if not option[0].startswith(writers)]
        return _core.run(
            self.command, options, self.held, [part], self.workspace, False, _show_progress, download
        )
