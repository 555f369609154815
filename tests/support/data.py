"""Deals and games from outside the project, read where they lie."""

import json
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"


@cache
def load(name):
    path = DATA / name
    if not path.exists():
        pytest.skip(f"the outside data is not part of the repository, and {path} is absent")
    return json.loads(path.read_text())
