import gzip
import json
import sqlite3
import tracemalloc
from contextlib import closing

from django.test import Client

from accounts import personal_data
from accounts.models import Notice, Player
from clubcore import downloads, lots, spreadsheets
from tests.support import company, contract
from tests.support.club import EMBEDDED, Club


def notify(player_id, count, start=0):
    Notice.objects.bulk_create(
        Notice(player_id=player_id, kind="your_turn", key=f"{n:05}", text_en=1_000 * "a")
        for n in range(start, start + count)
    )


def test_lots_keep_the_order_and_leave_out_what_is_deleted_meanwhile(api, monkeypatch):
    monkeypatch.setattr(lots, "SIZE", 2)
    anna, boris = api.guests(2)
    notify(anna.id, 5)
    notify(boris.id, 5)
    found = lots.of(Notice.objects.filter(player=anna.id).order_by("-key").values_list("key"))
    assert next(found) == [("00004",), ("00003",)]
    Notice.objects.filter(key="00002").delete()
    assert list(found) == [[("00001",)], [("00000",)]]
    assert list(lots.rows(Player.objects.filter(id__in=[]))) == []


def test_an_export_of_ten_times_the_size_takes_no_more_memory(api, monkeypatch):
    monkeypatch.setattr(lots, "SIZE", 50)
    monkeypatch.setattr(downloads, "IN_MEMORY_BYTES", 100_000)
    anna = api.guest()

    def peak():
        tracemalloc.start()
        try:
            response = Client().get("/api/v1/me/export", headers=anna.headers)
            return tracemalloc.get_traced_memory()[1], response
        finally:
            tracemalloc.stop()

    notify(anna.id, 300)
    peak()  # What is loaded once.
    small, _ = peak()
    notify(anna.id, 2_700, start=300)
    large, response = peak()
    assert large < 1.5 * small
    assert len(json.loads(b"".join(response.streaming_content))["notices"]) == 3_000


def test_a_large_export_is_whole_when_it_is_compressed(api, monkeypatch):
    monkeypatch.setattr(downloads, "IN_MEMORY_BYTES", 100)
    anna = api.guest()
    game_id = company.race([anna])
    response = Client().get("/api/v1/me/export", headers=anna.headers | {"Accept-Encoding": "gzip"})
    assert response["Content-Disposition"] == f'attachment; filename="cardclub-{anna.id}.json"'
    assert response["Cache-Control"] == "no-store"
    data = json.loads(gzip.decompress(b"".join(response.streaming_content)))
    contract.check_against(data, personal_data.schema())
    assert [game["id"] for game in data["games"]] == [game_id]
    assert personal_data.export(company.row(anna), "en")["games"][0]["id"] == game_id


def test_a_server_sends_a_large_export(tmp_path):
    with Club(tmp_path, **EMBEDDED).migrated() as club:
        anna = club.guest()
        with closing(sqlite3.connect(tmp_path / "data/club.sqlite3", timeout=60)) as file, file:
            file.executemany(
                "INSERT INTO accounts_authorityentry (id, key, player_id, points, reason, at,"
                " game_id) VALUES (?1, ?1, ?2, 1, 'stayed', '2026-01-01 00:00:00', '')",
                ((str(n), anna.id) for n in range(25_000)),
            )
        for encoding in ("gzip", "identity"):
            response = anna.get("/me/export", {"Accept-Encoding": encoding})
            assert len(response.content) > downloads.IN_MEMORY_BYTES
            assert len(response.json()["authority"]) == 25_000
        assert club.log.read_text() == f"The club is open at {club.url}\n"


def test_a_large_spreadsheet_goes_through_a_file():
    response = spreadsheets.download("many", ["n", "text"], ([n, 600 * "я"] for n in range(1_000)))
    with response.file_to_stream:
        lines = b"".join(response.streaming_content).decode("utf-8-sig").splitlines()
    assert (len(lines), lines[0], lines[-1][:8]) == (1_001, '"n","text"', '"999","я')
