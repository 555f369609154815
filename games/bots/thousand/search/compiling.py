"""Hands the plain Python of the bots to numba."""

import inspect
from typing import Any

import numba
import numpy as np
from numba import extending
from numpy.typing import NDArray

from games.bots.compiling import Function, cached
from games.bots.thousand import cardsets, habits, position, valuation

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_extending: Any = extending
_PLAIN = (cardsets, position, habits, valuation)


def kernel(function: Function) -> Function:
    """A search that Python calls: cached on disk, and run without the GIL."""
    return cached(function)


def compiled(function: Function) -> Function:
    """A function that kernels may call. Python can still call it too."""
    _extending.register_jitable(no_cfunc_wrapper=True, forceinline=True)(function)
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
