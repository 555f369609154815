"""The source of a released commit, taken from git, and what programs could import from it."""

import ast
import gzip
import io
import json
import subprocess
import tarfile

from tests.support.data import ROOT

PACKAGES = ("accounts", "clubcore", "clubsite", "games", "moderation")


def check_out(commit, folder):
    taken = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(taken.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def stored(version, name):
    """Reads what `tests.upgrade.store` kept of a release."""
    return json.loads(
        gzip.decompress((ROOT / f"tests/upgrade/{version}/{name}.json.gz").read_bytes())
    )


def public_names(folder):
    """Yields each module, and the dotted path of each public name that it or its classes define."""
    for path in sorted(path for package in PACKAGES for path in (folder / package).rglob("*.py")):
        parts = path.relative_to(folder).with_suffix("").parts
        if "migrations" not in parts and "__main__" not in parts:
            module = ".".join(part for part in parts if part != "__init__")
            yield module, list(_defined(ast.parse(path.read_bytes()).body))


def _defined(body, prefix=""):
    for node in body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        if prefix and isinstance(node, ast.AnnAssign) and not isinstance(node.value, ast.Constant):
            continue  # Only an instance has it.
        for target in (one for some in targets for one in getattr(some, "elts", [some])):
            name = getattr(target, "name", None) or getattr(target, "id", "_")
            if not name.startswith("_") and name not in ("logger", "Meta", "pk"):
                yield prefix + name
                if isinstance(node, ast.ClassDef) and not prefix and not _has_metaclass(node):
                    yield from _defined(node.body, f"{name}.")


def _has_metaclass(node):
    """A serializer or a form takes its fields off the class. The schemas' test covers those."""
    return node.name.endswith(("Shape", "Form"))
