"""The old names of what has moved or been renamed since a release. Each warns when it is used.

An old module's name gives the very module that succeeded it. The packages import this first.
"""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from clubcore.old_names import MEMBERS, MODULES, NAMES


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is now {new.replace(':', '.')}", DeprecationWarning, stacklevel=3)


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _warn(module.__name__, MODULES[module.__name__])
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _OldMember:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new

    def __get__(self, instance: object, owner: type) -> Any:
        _warn(f"{owner.__name__}.{self._old}", self._new)
        return attrgetter(self._new)(owner if instance is None else instance)


class _WithOldNames(Loader):
    """Loads a module as usual, and then teaches it and its classes their old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        self._usual.exec_module(module)
        for (name, old), new in MEMBERS.get(module.__name__, {}).items():
            _add_old_member(getattr(module, name), old, new)
        if module.__name__ in NAMES:
            vars(module)["__getattr__"] = lambda name: _by_old_name(module.__name__, name)


def _add_old_member(owner: type, old: str, new: str) -> None:
    """Lets the old name be read, and be overridden by a subclass, as it was."""
    setattr(owner, old, _OldMember(old, new))
    earlier = vars(owner).get("__init_subclass__")

    def carry_over(subclass: Any, /, **options: Any) -> None:
        usual: Any = super(owner, subclass)
        (earlier.__get__(None, subclass) if earlier else usual.__init_subclass__)(**options)
        if (own := vars(subclass).get(old)) and new not in vars(subclass):
            _warn(f"{subclass.__name__}.{old}", new)
            setattr(subclass, new, own if not callable(own) else _taking_no_more(own))

    owner.__init_subclass__ = classmethod(carry_over)  # type: ignore[assignment]


def _taking_no_more(method: Any) -> Any:
    """Drops the arguments that a successor has gained."""
    most = method.__code__.co_argcount
    return lambda *arguments, **_: method(*arguments[:most])


def _by_old_name(module: str, name: str) -> Any:
    if (new := NAMES[module].get(name)) is None:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    new = new if ":" in new else f"{module}:{new}"
    _warn(f"{module}.{name}", new)
    return resolve_name(new)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Moved())
        spec = PathFinder.find_spec(name, path) if name in NAMES or name in MEMBERS else None
        if spec is not None:
            spec.loader = _WithOldNames(spec.loader)
        return spec


sys.meta_path.insert(0, _Finder())
