import re
import subprocess
import sys
from importlib import import_module

from tests.support.data import ROOT


def test_every_name_on_the_page_is_there():
    rows = re.findall(r"^\| `([\w.]+)` \| (`.*?`) \|", (ROOT / "docs/python.md").read_text(), re.M)
    assert len(rows) > 8
    for module, names in rows:
        for name in re.findall(r"`(\w+)`", names):
            assert hasattr(import_module(module), name), (module, name)


def test_the_example_plays_on_the_engine_and_in_the_arena():
    command = [sys.executable, "-m", "examples.engine"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "'reason': 'rounds'" in printed
    assert re.search(r"mine against novice\s+wins: \d+ of 30", printed)
