"""Generated requests, valid and not, against a running server."""

import subprocess
import sys

import pytest

from tests.support.callers import seated

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)
# These may end the caller's token, and every later request would be a 401, so they come last.
SIGNING_OUT = ["me_delete_create", "session_create", "session_destroy", "tokens_destroy"]
# An empty pool rightly answers 503. No request here needs a deal's winning line.
FILL_THE_POOL = (
    "WinnableDeal.objects.bulk_create(WinnableDeal(seed=f'{n:064x}') for n in range(99))"
)


@pytest.mark.timeout(600)
def test_no_request_gives_a_500_or_an_answer_outside_the_schema(start_club, tmp_path):
    club = start_club()
    club.manage("shell", "-c", FILL_THE_POOL, check=True)
    person, *others = club.guests(3)
    running = person.create("forty_thieves", hints=True)["id"]
    finished, _ = seated([person, *others])
    for leaving in (person, *others):
        leaving.leave(finished)
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries]
        games.values = ["{running}", "{finished}"]
        players.values = ["{person.id}", "{others[0].id}"]
        [parameters]
        "path.game_id" = {{ dictionary = "games", probability = 0.9 }}
        "path.player_id" = {{ dictionary = "players", probability = 0.9 }}
    """)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{club.url}/api/schema"]
    command += ["--checks", CHECKS, "--phases", "fuzzing", "--mode", "all", "--max-examples", "10"]
    command += ["--seed", "1", "--header", f"Authorization: Bearer {person.token}"]
    # Neither limit is about the club's answers, and a busy machine can pass both.
    command += ["--suppress-health-check", "too_slow", "--request-timeout", "60"]
    for choice in ("exclude", "include"):
        assert person.get("/me").status_code == 200
        chosen = [f"--{choice}-operation-id={name}" for name in SIGNING_OUT]
        run = subprocess.run([*command, *chosen], cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in club.log.read_text()
