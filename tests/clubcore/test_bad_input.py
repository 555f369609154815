import pytest

from tests.support.callers import ok, refused


def test_a_field_that_is_too_long_is_not_parsed(api, monkeypatch):
    parsed = []
    monkeypatch.setattr("accounts.api.fields.sanitize_address", lambda *given: parsed.append(given))
    refused(api.stranger.post("/password-resets", email="a." * 30_000 + "a@b.example"), 400)
    assert parsed == []


@pytest.mark.parametrize("field", ["options", "setup", "bots"])
@pytest.mark.parametrize(
    "value", ["[" * 1000 + "]" * 1000, f"[{'1,' * 32_000}1]", f"[{'1,' * 900}1]"], ids=len
)
def test_json_too_deep_or_too_wide_gets_a_short_refusal(api, field, value):
    answer = api.guest().request(
        "POST", "/games", f'{{"kind": "thousand", "{field}": {value}}}'.encode()
    )
    refused(answer, 400)
    assert len(answer.content) < 1_000


def test_under_the_api_a_crash_is_a_problem_too_and_nothing_is_cached(client, db, monkeypatch):
    assert client.get("/api/v1/daily")["Cache-Control"] == "no-store"
    monkeypatch.setattr("games.play.lobby.public", lambda: 1 / 0)
    client.raise_request_exception = False
    assert ok(client.get("/api/v1/lobby"), 500)["code"] == "internal"


def test_a_proxys_basic_auth_is_not_taken_for_a_bad_token(api):
    basic, guest = {"Authorization": "Basic dXNlcjpwYXNz"}, api.guest()
    ok(api.stranger.get("/lobby", basic))
    assert ok(api.stranger.get("/me", basic | {"X-Club-Token": guest.token}))["id"] == guest.id
