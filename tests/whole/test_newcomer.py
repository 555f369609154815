"""The README's commands, and the two ways to install."""

import re
import site
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.club import QUIET, clean_environment
from tests.support.data import ROOT
from tests.support.waiting import eventually, free_port, is_listening


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.any_back_end
def test_the_readme_takes_a_newcomer_to_a_played_and_replayed_game(club, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = "".join(block for block in blocks if not block.startswith("make"))
    script = script.replace("http://127.0.0.1:8000", club.url)
    script = script.replace(".venv/bin/python ", f"{sys.executable} {ROOT}/")
    environment = club.environment | {"no_proxy": "127.0.0.1"}
    said = run("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path, env=environment)
    assert "cannot be taken back" in said
    assert "game finished  reason=won" in said
    assert "Sound: every move is legal" in said


@pytest.mark.any_back_end
def test_a_record_is_checked_with_no_database_and_a_tampered_one_exits_1(api, tmp_path):
    person = api.guest()
    game_id = person.create("forty_thieves")["id"]
    drawn = person.move(game_id, "draw")["events"][0]
    person.move(game_id, "resign")
    lines = person.get(f"/games/{game_id}/record").content.decode().splitlines()
    environment = clean_environment() | {"CLUB_DATA_DIR": str(tmp_path / "untouched")}

    def replay():
        (tmp_path / "game.json").write_text("\n".join(lines))
        command = [sys.executable, ROOT / "manage.py", "replay", tmp_path / "game.json"]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert replay().returncode == 0
    card = drawn["data"]["card"]
    lines[drawn["seq"]] = lines[drawn["seq"]].replace(
        f'"{card}"', '"AS"' if card != "AS" else '"2S"'
    )
    tampered = replay()
    assert (tampered.returncode, f"at seq {drawn['seq']}:" in tampered.stderr) == (1, True)
    assert not (tmp_path / "untouched").exists()


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_address(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_address])
def test_an_installed_cardclub_serves_outside_the_checkout(source, tmp_path):
    """The dependencies are borrowed from this environment, which has the locked ones."""
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    install = [
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
        source(tmp_path),
    ]
    run(venv / "bin" / "python", "-m", "pip", *install, cwd=tmp_path)

    port = free_port()
    settings = QUIET | {"CLUB_DATA_DIR": tmp_path / "data"}
    environment = clean_environment() | {name: str(value) for name, value in settings.items()}
    command = [Path(venv, "bin", "cardclub"), "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            eventually(lambda: is_listening(port) or server.poll() is not None, 120)
            with httpx.Client(
                base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60
            ) as http:
                assert http.post("/api/v1/guests").status_code == 201
                for asset in re.findall(
                    r'"(/static/[^"]+)"', http.get("/").raise_for_status().text
                ):
                    http.get(asset).raise_for_status()
        finally:
            server.kill()
