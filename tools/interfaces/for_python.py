"""python/ontosim/_signatures.py: each function of model.py that takes **options, with those options named."""

import ast
import keyword
import subprocess
import sys
import textwrap

from declarations import NOTICE, ROOT, Function, Option

PATH = ROOT / "python/ontosim/_signatures.py"
HEAD = f'''"""The signatures and help of model.py. {NOTICE}"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import dask.array
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim import results
    from ontosim._types import File, Names, Table, Thresholds, Weights, Words
    from ontosim.model import Model
'''
ANNOTATIONS = {
    "flag": "bool",
    "whole_number": "int",
    "number": "float",
    "size": "str | int",
    "weights": "Weights",
    "names": "Table",
    "table": "Table",
    "thresholds": "Thresholds",
    "output": "File",
}


def parameter_name(option: Option) -> str:
    return option.keyword + "_" if keyword.iskeyword(option.keyword) else option.keyword


def annotation(option: Option) -> str:
    if option.type == "one_of":
        return "str | Sequence[str]" if option.takes_several else f"Literal{option.choices}"
    return ANNOTATIONS.get(option.type, "Words" if option.takes_several else "str | int")


def parameter(option: Option) -> str:
    return f"{parameter_name(option)}: {annotation(option)}{' | None' if option.default is None else ''} = {option.default!r}"


def docstring(own: str, options: list[Option]) -> str:
    """In the style of numpydoc."""
    lines = [own, "", "Parameters", "----------"]
    for option in options:
        lines += [
            parameter_name(option),
            *textwrap.wrap(option.python_help + ".", 100, initial_indent="    ", subsequent_indent="    "),
        ]
    return textwrap.indent('"""' + "\n".join(lines) + '\n"""', "    ")


def signature(definition: ast.FunctionDef, options: list[Option]) -> str:
    arguments = definition.args
    arguments.kwarg = None
    own = [ast.unparse(arguments).replace("self", "self: Model", 1)] if arguments.args else []
    parameters = [*own, *([] if arguments.kwonlyargs else ["*"]), *map(parameter, options)]
    if definition.name == "load":
        parameters.append("**defaults: Any")
    assert definition.returns is not None
    return (
        f"def {definition.name}({', '.join(parameters)},) -> {ast.unparse(definition.returns)}:\n"
        f"{docstring(ast.get_docstring(definition) or '', options)}\n    raise NotImplementedError\n"
    )


def signatures(functions: dict[str, Function], by_command: dict[str, list[Option]]) -> str:
    parts = [HEAD]
    for node in ast.walk(ast.parse((ROOT / "python/ontosim/model.py").read_text())):
        if isinstance(node, ast.FunctionDef) and node.args.kwarg and not node.name.startswith("_"):
            parts.append(signature(node, functions[node.name].options(by_command)))
    formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(PATH)]
    return subprocess.check_output(formatter, input="\n".join(parts), text=True, cwd=ROOT)
