"""The bots of an earlier commit as players in the arena, taken from git and run in a process."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from games.bots.protocol import Sight
from tests.support.released import check_out

# It runs in the old source, and hands the old bots only what their own engine would have.
_PROGRAM = """
import json, sys
from games.bots.protocol import Sight
from games.bots.thousand import ThousandBots
from games.engine.protocol import Config, Viewer
from games.engine.thousand import Thousand
from games.engine.thousand.notation import EXAMPLES

bots, rules = ThousandBots(), Thousand()
keys = rules.view(rules.initial(Config(3, {})), Viewer(0))
for line in sys.stdin:
    level, seat, options, view, legal = json.loads(line)
    options = {option.name: options[option.name] for option in rules.options}
    if len(view["scores"]) not in rules.seat_counts:
        sys.exit("The bots of that commit do not play with so many seats.")
    if any(options[option.name] not in option.values for option in rules.options):
        sys.exit("The bots of that commit do not know these house rules.")
    view = {key: view[key] for key in keys if key in view}
    legal = [move for move in legal if move.split()[0] in EXAMPLES]
    print(bots.move(Sight(seat, options, view, legal), level), flush=True)
"""


class PastError(Exception):
    """The commit is not there, or its bots cannot play this game."""


class PastBots(Protocol):
    def __call__(self, sight: Sight, level: str) -> str: ...


@contextmanager
def bots_of(commit: str) -> Iterator[PastBots]:
    with TemporaryDirectory() as folder:
        try:
            check_out(commit, Path(folder))
        except subprocess.CalledProcessError as error:
            raise PastError(f"git has no commit {commit}") from error
        with bots_in(Path(folder)) as bots:
            yield bots


@contextmanager
def bots_in(source: Path) -> Iterator[PastBots]:
    command, pipe = [sys.executable, "-c", _PROGRAM], subprocess.PIPE
    with subprocess.Popen(command, cwd=source, stdin=pipe, stdout=pipe, text=True) as process:

        def move(sight: Sight, level: str) -> str:
            if len(sight.legal) == 1:
                return sight.legal[0]
            assert process.stdin
            assert process.stdout
            question = [level, sight.seat, sight.options, sight.view, sight.legal]
            print(json.dumps(question), file=process.stdin, flush=True)
            if answer := process.stdout.readline().strip():
                return str(answer)
            raise PastError("the earlier bots gave no move")

        yield move
