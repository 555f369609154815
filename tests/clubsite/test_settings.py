import os
import re
import runpy
import subprocess

import pytest
from django.core.management import get_commands

from clubsite import cli, environment
from clubsite.environment import BadSetting
from clubsite.operations.checks import unknown_settings
from tests.support.club import MANAGE, clean_environment
from tests.support.data import ROOT
from tests.support.waiting import free_port

PRODUCTION = {"DATABASE_URL": "postgres://127.0.0.1/club", "REDIS_URL": "redis://127.0.0.1"}
NOT_SECONDS = ["soon", "-1", "nan", "inf", "1e30"]
BAD = {
    "DATABASE_URL": [
        "",
        "mysql://host/club",
        "postgres://host",
        "postgres://host:port/club",
        "postgres://host/club?colour=red",
    ],
    "REDIS_URL": ["", "host:6379", "redis://host/first"],
    "CLUB_DATA_DIR": [str(ROOT / "manage.py/data")],
    "CLUB_PUBLIC_URL": ["club.example.org", "https://", "https://club.example.org/cards"],
    "CLUB_TRUSTED_PROXIES": ["proxy", "10.0.0.1/8"],
    "CLUB_EMAIL_URL": ["mail.example.org", "smtp://"],
    "CLUB_EMAIL_FROM": ["club", "a@example.org\nBcc: b@example.org"],
    "CLUB_METRICS_TOKEN": ["short", "with spaces in the middle"],
}
TAKES_ANY_TEXT = {"CLUB_SECRET_KEY"}


@pytest.fixture
def read(monkeypatch, tmp_path):
    def read_settings(**given):
        given = clean_environment() | {"CLUB_DATA_DIR": str(tmp_path)} | given
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", given)
            return runpy.run_path(ROOT / "clubsite/settings.py")

    return read_settings


def manage(*command, folder, **given):
    given = clean_environment() | {"CLUB_DATA_DIR": str(folder)} | given
    return subprocess.run([*MANAGE, *command], env=given, capture_output=True, text=True)


@pytest.mark.parametrize("name", sorted(environment.KNOWN - TAKES_ANY_TEXT))
def test_a_bad_value_is_refused_by_the_name_of_its_setting(read, name):
    numbers = NOT_SECONDS if name.endswith("_SECONDS") else ["many", "1.5", "9" * 12]
    for value in BAD.get(name, numbers):
        with pytest.raises(BadSetting, match=f"^{name}"):
            read(**PRODUCTION | {name: value})


def test_a_bad_url_is_not_repeated_since_it_may_hold_a_password(read):
    with pytest.raises(BadSetting) as refusal:
        read(**PRODUCTION | {"DATABASE_URL": "mysql://club:hunter2@host/club"})
    assert "hunter2" not in str(refusal.value)


def test_a_key_file_that_is_empty_is_not_a_key(read, tmp_path):
    (tmp_path / "secret_key").touch()
    with pytest.raises(BadSetting, match="CLUB_SECRET_KEY"):
        read()


def test_an_https_club_believes_a_proxy_on_its_own_host(read):
    assert "127.0.0.1" in read(CLUB_PUBLIC_URL="https://club.example.org")["CLUB_TRUSTED_PROXIES"]
    assert read()["CLUB_TRUSTED_PROXIES"] == []


def test_a_bad_setting_stops_the_start_in_one_line(tmp_path):
    stopped = manage("serve", "--port", "0", folder=tmp_path, CLUB_LIVE_MOVE_SECONDS="soon")
    assert stopped.returncode == 1
    assert re.fullmatch("cardclub: CLUB_LIVE_MOVE_SECONDS must .*\n", stopped.stderr)


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["worker"]])
def test_a_database_that_cannot_be_reached_stops_the_start(tmp_path, command):
    nowhere = f"127.0.0.1:{free_port()}"
    urls = {"DATABASE_URL": f"postgres://a:hunter2@{nowhere}/b", "REDIS_URL": f"redis://{nowhere}"}
    stopped = manage(*command, folder=tmp_path, **urls)
    assert stopped.returncode == 1
    assert stopped.stderr.startswith("cardclub: cannot use the database of DATABASE_URL")
    assert "refused" in stopped.stderr
    assert "hunter2" not in stopped.stderr


def test_the_deployment_checks_are_clean(tmp_path):
    command = ("check", "--deploy", "--fail-level", "WARNING")
    checked = manage(*command, folder=tmp_path, CLUB_PUBLIC_URL="https://club.example.org")
    assert checked.returncode == 0, checked.stderr


def test_a_misspelt_setting_is_pointed_out(monkeypatch):
    monkeypatch.setenv("CLUB_LIVE_MOVE_SECOND", "5")
    assert "Did you mean CLUB_LIVE_MOVE_SECONDS?" in [told.hint for told in unknown_settings()]


def test_every_setting_and_command_is_in_the_docs():
    page = (ROOT / "docs/settings.md").read_text()
    assert set(re.findall(r"^\| `([A-Z_]+)`", page, re.MULTILINE)) == environment.KNOWN
    commands = {name for name, app in get_commands().items() if (ROOT / app).is_dir()}
    assert commands <= set(re.findall(r"^\| `([a-z_]+)", page, re.MULTILINE))


@pytest.mark.parametrize("is_writable", [True, False])
def test_a_read_only_install_keeps_its_compiled_searches_in_the_data_folder(
    monkeypatch, settings, is_writable
):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(os, "access", lambda *_: is_writable)  # Root may write anywhere.
    monkeypatch.setattr(cli, "execute_from_command_line", lambda _: None)
    cli.main()
    expected = None if is_writable else str(settings.CLUB_DATA_DIR / "compiled")
    assert os.environ.get("NUMBA_CACHE_DIR") == expected
