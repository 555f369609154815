import pytest

from clubsite.web import client
from tests.support.callers import ok, refused

pytestmark = pytest.mark.any_back_end


def test_a_request_over_the_limit_is_413_with_or_without_a_length(club):
    person = club.guest()
    body = b'{"kind": "forty_thieves"}'.ljust(65_536)
    ok(person.request("POST", "/games", body), 201)
    refused(person.request("POST", "/games", body + b" "), 413, "too_large")
    for chunks, status in [([body[:9], body[9:]], 201), ([body, b" "], 413)]:
        ok(club.http.post("/api/v1/games", content=iter(chunks), headers=person.headers), status)


def test_a_static_file_is_compressed_and_revalidated(club):
    first = club.http.get("/static/admin/css/base.css")
    assert (first.headers["Content-Type"], first.headers["Content-Encoding"]) == (
        "text/css",
        "gzip",
    )
    again = club.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


def test_only_this_releases_files_of_the_client_may_be_kept(club):
    ours = club.http.get(client.address("logo.svg"))
    anothers = club.http.get("/static/club-0123456789ab/logo.svg")
    assert ours.content == anothers.content == client.files()["logo.svg"]
    assert "immutable" in ours.headers["Cache-Control"]
    assert anothers.headers["Cache-Control"] == "no-cache"


def test_a_style_sheet_comes_with_its_imports_in_their_order(club):
    joined = club.http.get(client.address("games/freecell/play.css")).content
    board, sideways = (client.files()[f"solitaire/{name}.css"] for name in ("board", "sideways"))
    assert joined.index(board) < joined.index(sideways) < joined.index(b".freecell {")
    assert b"@import" not in joined


@pytest.mark.parametrize(
    "name",
    [
        "nothing.js",
        "admin",
        "..%2fsettings.py",
        "%00",
        "%2fetc%2fhosts",
        "club-0/..%2f..%2fsettings.py",
    ],
)
def test_nothing_else_is_served_as_a_static_file(club, name):
    assert club.http.get(f"/static/{name}").status_code == 404


def test_the_api_describes_itself(club):
    assert "/api/v1/games/{game_id}/moves" in club.http.get("/api/schema").json()["paths"]
    assert (
        club.http.get("/api/asyncapi").json()["channels"]["game"]["address"] == "/ws/v1/games/{id}"
    )
    assert "/static/drf_spectacular_sidecar/" in club.http.get("/api/docs").text
