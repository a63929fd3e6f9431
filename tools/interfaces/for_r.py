"""r/R/functions.R, and a help page for each of its functions."""

import json
import re
import textwrap

from declarations import NOTICE, ROOT, Function, Option

PATH = ROOT / "r/R/functions.R"
COMMON_ARGUMENTS = {
    "...": "Not used, so that every option is given by its whole name.",
    "data": r"A model from \code{\link{go_load}}, or anything that it takes as \code{source}. "
    r"By default the data set that \code{\link{go_data}} marks.",
}


def literal(value: bool | int | float | str | None) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return "NULL" if value is None else json.dumps(value).removesuffix(".0")


def own_formals(function: Function) -> dict[str, str]:
    return {formal.split(" = ")[0]: formal for formal in function.r_formals.split(", ")}


def formals(function: Function, options: list[Option]) -> list[str]:
    """The options follow the function's own arguments, except that `data` stays last."""
    own = own_formals(function)
    first = [formal for name, formal in own.items() if name != "data"]
    middle = [
        f"{option.keyword} = {literal(option.default)}" for option in options if option.keyword not in own
    ]
    return [*first, *middle, *([own["data"]] if "data" in own else [])]


def wrapped(start: str, parts: list[str], end: str, indent: int, width: int) -> str:
    """Breaks lines only between the parts."""
    text = start + ", ".join(part.replace(" ", "\0") for part in parts) + end
    lines = textwrap.wrap(
        text, width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def definition(function: Function, options: list[Option]) -> str:
    start = f"go_{function.name} <- function("
    head = wrapped(start, formals(function, options), ") {", len(start), 115)
    return f"{head}\n  forward(run_{function.name}, match.call(expand.dots = FALSE))\n}}\n"


def as_rd(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"\\code{\1}", text.strip().replace("%", r"\%"))


def page(functions: list[Function], options: list[Option]) -> str:
    """Of functions that take the same options. The first has the prose."""
    first = functions[0]
    items = {name: text for function in functions for name, text in function.r_arguments.items()}
    items |= {
        name: text
        for name, text in COMMON_ARGUMENTS.items()
        if name in own_formals(first) and name not in items
    }
    items |= {option.keyword: option.r_help + "." for option in options if option.keyword not in items}
    sections = {
        "description": as_rd(first.description),
        "usage": "\n".join(
            wrapped(f"go_{one.name}(", formals(one, options), ")", 2, 88) for one in functions
        ),
        "arguments": "\n".join(
            textwrap.fill(
                f"\\item{{{name}}}{{{as_rd(text)}}}",
                110,
                initial_indent="  ",
                subsequent_indent="    ",
                break_on_hyphens=False,
            )
            for name, text in items.items()
        ),
        "value": as_rd(first.value),
        "seealso": r"\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.",
        "examples": first.examples.strip(),
    }
    aliases = "".join(f"\\alias{{go_{one.name}}}\n" for one in functions)
    body = "".join(f"\\{name}{{\n{text}\n}}\n" for name, text in sections.items())
    return f"% {NOTICE}\n\\name{{go_{first.name}}}\n{aliases}\\title{{{first.title}}}\n{body}"


def files(functions: dict[str, Function], by_command: dict[str, list[Option]]) -> dict[str, str]:
    in_r = [function for function in functions.values() if function.r_formals]
    definitions = [definition(function, function.options(by_command)) for function in in_r]
    made = {str(PATH): "\n".join([f"# {NOTICE}\n", *definitions])}
    for function in in_r:
        if not function.r_page:
            on_page = [function, *(other for other in in_r if other.r_page == function.name)]
            made[str(ROOT / f"r/man/go_{function.name}.Rd")] = page(on_page, function.options(by_command))
    return made
