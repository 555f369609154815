"""The two standard generators make clients from the served document, which then play."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.callers import Caller
from tests.support.data import ROOT, need

pytestmark = pytest.mark.any_back_end

PROGRAMS = Path(__file__).with_name("generated")
NODE_PROGRAMS = ROOT / "node_modules/.bin"


def run(folder, *command):
    # The generator formats with the `ruff` that it finds.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"cwd": folder, "env": os.environ | {"PATH": path}, "text": True}
    done = subprocess.run(command, capture_output=True, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout


def check_played(club, printed):
    game_id, reason, agrees = printed.split()
    assert (reason, agrees.lower()) == ("rounds", "true")
    assert Caller(club).game(game_id)["status"] == "finished"


def test_python(club, tmp_path):
    (tmp_path / "schema.json").write_bytes(club.http.get("/api/schema").content)
    generate = ["generate", "--path=schema.json", "--meta=none", "--output-path=club"]
    told = run(
        tmp_path, sys.executable, "-m", "openapi_python_client", *generate, "--fail-on-warning"
    )
    assert "warning" not in told.lower()
    shutil.copy(PROGRAMS / "play.py", tmp_path)
    # The generator's own `client.py` is the same for any document, and is not clean.
    checked = ["--follow-imports=silent", "play.py", "club/api", "club/models"]
    run(tmp_path, sys.executable, "-m", "mypy", "--strict", "--no-warn-redundant-casts", *checked)
    check_played(club, run(tmp_path, sys.executable, "play.py", club.url))


def test_typescript(club, tmp_path):
    need((NODE_PROGRAMS / "openapi-typescript").exists(), "it is not installed: run `npm ci`")
    (tmp_path / "schema.json").write_bytes(club.http.get("/api/schema").content)
    (tmp_path / "node_modules").symlink_to(NODE_PROGRAMS.parent)
    told = run(tmp_path, NODE_PROGRAMS / "openapi-typescript", "schema.json", "-o", "club.d.ts")
    assert "⚠" not in told
    (tmp_path / "play.mts").write_text(
        (PROGRAMS / "play.mts").read_text().replace("CLUB_URL", club.url)
    )
    options = ["--strict", "--module", "nodenext", "--target", "es2023", "--typeRoots", "none"]
    run(tmp_path, NODE_PROGRAMS / "tsc", *options, "play.mts")
    check_played(club, run(tmp_path, "node", "play.mjs"))
