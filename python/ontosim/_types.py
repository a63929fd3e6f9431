"""What the signatures accept."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar, cast

if TYPE_CHECKING:
    from ontosim.results import Threshold


class AnnData(Protocol):
    @property
    def uns(self) -> Mapping[str, Any]: ...


File: TypeAlias = str | os.PathLike[str]
# A file, or a list, a list of pairs, a dict, a Series or a data frame in its place.
Table: TypeAlias = File | Iterable[Any] | AnnData
# The same, except that a string is one name, or several between commas. A file is then a pathlib.Path.
Names: TypeAlias = Table | int
# One, several between commas, or a list. A column or a taxon may go by its number.
Words: TypeAlias = str | int | Iterable[str | int]
Weights: TypeAlias = str | Mapping[str, float]
# Saved or learnt ones, or a published threshold of similarity, alone or with one of particularity.
Thresholds: TypeAlias = "File | Threshold | float | tuple[float, float]"

Signature = TypeVar("Signature", bound=Callable[..., Any])


def declared(signature: Signature) -> Callable[[Callable[..., Any]], Signature]:
    """Gives a function that takes `**options` the signature and the help that name them. It still receives only
    those that its caller gave, so a model's defaults apply to the rest."""

    def attach(function: Callable[..., Any]) -> Signature:
        function.__doc__ = signature.__doc__
        function.__dict__["__wrapped__"] = signature
        return cast(Signature, function)

    return attach
