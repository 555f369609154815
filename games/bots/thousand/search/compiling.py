"""Hands the plain Python of the bots to numba."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import extending
from numpy.typing import NDArray

from games.bots.thousand import cardsets, habits, position, valuation

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_extending: Any = extending
_PLAIN = (cardsets, position, habits, valuation)
_SOURCES = [inspect.getfile(module) for module in _PLAIN] + [*Path(__file__).parent.glob("*.py")]
_FINGERPRINT = hashlib.sha256(b"".join(sorted(Path(s).read_bytes() for s in _SOURCES))).hexdigest()


def kernel(function: Function) -> Function:
    """A search that Python calls: cached on disk, and run without the GIL."""
    # Numba's cache watches only the function's own file, but is named after the function.
    function.__qualname__ += f"_{_FINGERPRINT[:12]}"
    return cast(Function, _numba.njit(cache=True, nogil=True)(function))


def compiled(function: Function) -> Function:
    """A function that kernels may call. Python can still call it too."""
    _extending.register_jitable(no_cfunc_wrapper=True)(function)
    return function


def _count_bits(typing_context: Any, cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


def _count_leading_zeros(typing_context: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False).type(0))

    return numba.int64(numba.int64), build


# Numba knows neither `int.bit_count` nor `int.bit_length`; each is one instruction.
_bits = _extending.intrinsic(_count_bits)
_leading_zeros = _extending.intrinsic(_count_leading_zeros)
_extending.overload(cardsets.count, strict=False)(lambda cards: lambda cards: _bits(cards))
_extending.overload(cardsets.place, strict=False)(
    lambda cards: lambda cards: 63 - _leading_zeros(cards)
)

for _module in _PLAIN:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        own = _function.__module__ == _module.__name__
        if own and _function not in (cardsets.count, cardsets.place):
            compiled(_function)
