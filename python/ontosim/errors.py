"""How a call fails, and how it says what needs a look."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ontosim.results import Threshold


class Error(Exception):
    """The base of this package's exceptions."""


class InputError(Error, ValueError):
    """The data cannot give a result: a malformed file, no usable gene, a full disk."""


class NoThresholdError(InputError):
    """The groups give no threshold. `result` has the scores, tests and figures that show why."""

    def __init__(self, message: str, result: Threshold) -> None:
        super().__init__(message)
        self.result = result

    def __reduce__(self) -> tuple[Any, ...]:
        return NoThresholdError, (str(self), self.result)


class UsageError(Error, ValueError):
    """The call is wrong: an unknown measure, options that contradict each other."""


class Note(UserWarning):
    """Something to act on. `quiet=True` keeps such notes with the result only.

    `kind` is "missing" if some of your items are left out, "assumed" if you should check how they were read, and
    "caution" if the result may mislead. `count` and `examples` say which items it is about.
    """

    def __init__(
        self, message: str, kind: str = "caution", count: int = 0, examples: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.count = count
        self.examples = list(examples)
