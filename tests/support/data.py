"""Deals and games from outside the project, read where they lie."""

import json
import os
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"


def need(present, reason):
    """Skips the test if something is absent; in CI, fails it."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@cache
def load(name):
    path = DATA / name
    need(path.exists(), f"the outside data is not part of the repository, and {path} is absent")
    return json.loads(path.read_text())
