"""The cache of compiled code, on a copy of its module with a game of two small files."""

import shutil
import subprocess
import sys

from tests.support.data import ROOT

SEARCH = """
from games.bots.compiling import cached
from games.bots.toy.judgement import judge

@cached
def search():
    return judge()

print(search(), "loaded" if search.stats.cache_hits else "compiled")
"""
JUDGEMENT = "import numba\n\n@numba.njit\ndef judge():\n    return {}\n"


def test_the_cache_notices_an_edit_of_another_file_and_gets_over_damage(tmp_path):
    toy = tmp_path / "games/bots/toy"
    toy.mkdir(parents=True)
    (tmp_path / "games/__init__.py").touch()
    shutil.copy(ROOT / "games/bots/compiling.py", toy.parent)
    (toy / "search.py").write_text(SEARCH)

    def search():
        command = [sys.executable, "-B", "-c", "import games.bots.toy.search"]
        return subprocess.check_output(command, cwd=tmp_path, env={}, text=True).strip()

    (toy / "judgement.py").write_text(JUDGEMENT.format(1))
    assert search() == "1 compiled"
    (toy / "judgement.py").write_text(JUDGEMENT.format(2))
    assert search() == "2 compiled"
    for ending in ("nbc", "nbi"):
        for file in toy.rglob(f"*.{ending}"):
            file.write_bytes(file.read_bytes()[:100])
        assert search() == "2 compiled"
    assert search() == "2 loaded"
