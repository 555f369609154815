"""Compiles the searches of every game, with one kind of cache on disk. It loads numba."""

import ast
import gc
import hashlib
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[2]


def cached(function: Function, **options: Any) -> Function:
    """Compiles a function to run without the GIL. `options` are numba's."""
    # Numba's cache watches only the function's own file, but is named after the function.
    function.__qualname__ += f"_{_fingerprint(Path(inspect.getfile(function)))}"
    dispatcher = cast(Any, numba).njit(nogil=True, **options)(function)
    dispatcher._cache = cast(Any, _ForgivingCache)(function)
    return cast(Function, dispatcher)


@cache
def _fingerprint(source: Path) -> str:
    """Hashes a file and all that it imports of the club: what it may call, or take constants of."""
    sources = [source]
    for known in sources:
        sources += sorted(set(_imported_by(known)) - set(sources))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]


def _imported_by(source: Path) -> Iterator[Path]:
    for node in ast.parse(source.read_bytes()).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = getattr(node, "module", None) or ""
            for alias in node.names:
                name = _ROOT / package.replace(".", "/") / alias.name.replace(".", "/")
                # A module, or else a name in a module or in a package.
                files = (f"{name}.py", f"{name.parent}.py", f"{name.parent}/__init__.py")
                yield from [Path(file) for file in files if Path(file).is_file()][:1]


class _ForgivingCache(FunctionCache):
    """A file that a power cut has damaged, or a full disk, costs a compilation and no more."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        numbas: Any = super()
        try:
            return numbas.load_overload(sig, target_context)
        except Exception:  # Half a pickle may raise anything.
            with suppress(OSError):
                numbas.flush()
            return None
        finally:
            # Numba has made objects by the hundred thousand, which stay. A collection that walked
            # through them would stop every thread for 0.4 s.
            gc.freeze()

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # Saving reads the index, which may still be damaged.
            cast(Any, super()).save_overload(sig, data)
