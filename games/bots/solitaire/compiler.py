"""How a solitaire's search is compiled: once for an installation, and free of the GIL."""

from games.bots.compiling import Function, cached


def compiled(function: Function) -> Function:
    return cached(function, error_model="numpy")
