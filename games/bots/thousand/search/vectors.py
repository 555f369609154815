"""The network's one sum, as vector instructions. Its order is fixed, so every machine agrees."""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import extending
from numpy.typing import NDArray

Weights = NDArray[np.float32]
WIDTH = 16

_extending: Any = extending


def weighed_sum(weights: Weights, rows: tuple[int, ...]) -> float:
    """Adds up all the rows but the first, and weighs what is above zero by the first."""
    return float(np.maximum(weights[[*rows[1:]]].sum(axis=0), 0) @ weights[rows[0]])


def _in_vectors(typing_context: Any, weights: Any, rows: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), WIDTH)
        data = context.make_array(weights)(context, builder, args[0]).data
        table = builder.bitcast(data, vector.as_pointer())
        places = (builder.extract_value(args[1], row) for row in range(len(rows)))
        scale, total, *rest = (builder.load(builder.gep(table, [at]), align=4) for at in places)
        for row in rest:
            total = builder.fadd(total, row)
        zero = ir.Constant(vector, [0.0] * WIDTH)
        total = builder.select(builder.fcmp_ordered(">", total, zero), total, zero)
        total = builder.fmul(total, scale)
        terms = [builder.extract_element(total, ir.IntType(32)(lane)) for lane in range(WIDTH)]
        while half := len(terms) // 2:
            terms = [*map(builder.fadd, terms[:half], terms[half:])]
        return terms[0]

    return numba.float32(weights, rows), build


_vectorised = _extending.intrinsic(_in_vectors)
_extending.overload(weighed_sum, strict=False)(
    lambda weights, rows: lambda weights, rows: _vectorised(weights, rows)
)
