import codecs
import json
import random
from pathlib import Path

import pytest

from games.engine import record
from games.engine.audit import Unsound
from games.engine.refusals import Refusal
from games.engine.table import commands, deadlines
from games.engine.table.evolve import replay
from tests.support.tables import Sitting


def stormy_game(seed, kind="thousand", **changes):
    """Moves mixed with drops, misses, leaving and outages, up to the finish."""
    chance = random.Random(seed)
    sitting = Sitting(kind, people=1, hints=False, seed=f"{seed:064x}", max_events=300, **changes)

    def any_move():
        table = sitting.table
        for seat in table.to_act:
            move = chance.choice(
                [m for m in table.rules.legal(table.game, seat) if m != "resign"] or ["resign"]
            )
            if seat in deadlines.of_bots(table):
                return commands.BotMove(seat, move, table.seats[seat].moved_seq)
            return commands.Move(sitting.ids(seat), move)
        return commands.Join(anyone, "c0ffee")

    while sitting.table.status != "finished":
        sitting.wait(chance.choice([0, 1, 5, 20]))
        anyone = (f"p{chance.randrange(4)}",)
        rare = [
            *(kind(anyone) for kind in (commands.Join, commands.Disconnect, commands.Reconnect)),
            commands.Leave(anyone) if chance.random() < 0.2 else commands.Join(anyone),
            commands.SeatBots(anyone, "club"),
            commands.Resume(sitting.now),
        ]
        try:
            sitting.do(chance.choice(rare) if chance.random() < 0.25 else any_move())
            if chance.random() < 0.3:
                sitting.wait(chance.choice([0, 40]))
                sitting.expire()
        except Refusal:
            continue
    return sitting


@pytest.fixture(scope="module")
def written():
    sitting = Sitting(hints=False, max_events=80)
    while sitting.table.status == "playing":
        sitting.move()
    return record.write(sitting.events)


def fault_in(document):
    with pytest.raises(Unsound) as caught:
        list(record.read(json.dumps(document).encode()))
    return caught.value


def first(document, type):
    return next(event for event in document["events"] if event["type"] == type)


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize(
    ("kind", "seats"), [("thousand", 3), ("thousand", 4), ("forty_thieves", 3), ("freecell", 2)]
)
def test_any_game_is_read_back_sound_and_replays_to_its_live_state(seed, kind, seats):
    sitting = stormy_game(seed, kind, seats=seats)
    events = list(record.read(record.write(sitting.events)))
    assert events == sitting.events
    assert replay(events) == sitting.table


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "indented and sorted"],
)
def test_a_record_saved_another_way_reads_the_same(written, save):
    assert list(record.read(save(written.decode()))) == list(record.read(written))


@pytest.mark.parametrize("kind", ["thousand", "forty_thieves", "freecell"])
def test_a_record_of_version_1_stays_sound(kind):
    """These files stand for what people have stored. They are never written again."""
    content = (Path(__file__).parent / "records" / f"{kind}.v1.json").read_bytes()
    assert replay(record.read(content)).result == json.loads(content)["events"][-1]["data"]


def test_a_swapped_card_is_found_at_its_deal(written):
    document = json.loads(written)
    deal = first(document, "cards_dealt")
    hands = deal["data"]["hands"]
    hands[0][0], hands[1][0] = hands[1][0], hands[0][0]
    fault = fault_in(document)
    assert fault.seq == deal["seq"]
    assert "data.hands" in fault.why


def test_a_wrong_seed_is_found_at_the_first_event(written):
    document = json.loads(written)
    document["events"][0]["data"]["seed"] = "00" * 32
    assert fault_in(document).seq == 1


def test_an_illegal_move_is_named_with_its_rule(written):
    document = json.loads(written)
    bid = next(event for event in document["events"] if event.get("move"))
    bid["move"] = "bid 95"
    fault = fault_in(document)
    assert fault.seq == bid["seq"]
    assert isinstance(fault.why, Refusal)


def test_any_event_that_is_dropped_or_ends_a_cut_record_is_named(written):
    events = json.loads(written)["events"]
    for index in range(len(events)):
        for kept in (events[:index] + events[index + 1 :], events[:index]):
            assert fault_in(json.loads(written) | {"events": kept}).seq == index + 1


@pytest.mark.parametrize(
    "junk", [None, 7, -1, 10**30, "x", [], {}, {"seat": []}, "2031-01-01T00:00:00Z"]
)
def test_junk_in_any_field_is_refused_near_its_event(written, junk):
    for index in (0, 1, 4, 5, 6, 15):
        entry = json.loads(written)["events"][index]
        for path in [*([key] for key in entry), *(["data", key] for key in entry["data"])]:
            document = json.loads(written)
            holder = document["events"][index]
            holder = holder["data"] if len(path) == 2 else holder
            if holder[path[-1]] != junk:
                holder[path[-1]] = junk
                assert fault_in(document).seq in (index, index + 1), path


def test_a_file_cut_in_the_middle_is_refused_with_the_place(written):
    cut = written[: written.index(b'{"seq":30,') + 20]
    with pytest.raises(record.Unreadable, match=r"line 31, column \d+, near seq 30"):
        list(record.read(cut))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "not a record"),
        (b"\xff\xfe\xfd", "not JSON text"),
        (b"[" * 100_000, "not JSON text"),
        (b'{"format": "cardclub-record", "version": 2, "events": []}', "version 1, not 2"),
        (b" " * (record.MAX_BYTES + 1), "at most 4 MiB"),
    ],
    ids=["empty", "list", "binary", "deep", "newer", "large"],
)
def test_what_is_no_record_is_refused_with_the_cause(content, cause):
    with pytest.raises(record.Unreadable, match=cause):
        list(record.read(content))


def test_a_game_of_the_most_events_fits_the_limit_of_a_record():
    sitting = Sitting("forty_thieves")
    while sitting.table.status == "playing":
        legal = sitting.table.rules.legal(sitting.table.game, 0)
        sitting.move(0, "undo" if "undo" in legal else next((m for m in legal if ">" in m), "draw"))
    assert sitting.table.seq == 20_000
    assert len(record.write(sitting.events)) <= record.MAX_BYTES
