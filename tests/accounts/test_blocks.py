from accounts import blocks
from tests.support.callers import ok, refused
from tests.support.company import row


def block(caller, other_id):
    return caller.request("PUT", f"/me/blocks/{other_id}")


def blocked_by(caller):
    return [row["player"]["id"] for row in ok(caller.get("/me/blocks"))["results"]]


def test_a_block_holds_both_ways_and_shows_to_its_maker_only(api):
    one, other, third = api.guests(3)
    for _ in range(2):
        ok(block(one, other.id), 204)
    assert blocks.between(row(one), [other.id]) and blocks.between(row(other), [third.id, one.id])
    assert not blocks.between(row(third), [one.id, other.id])
    assert blocks.blocked_with(row(other)) == {one.id}
    assert (blocked_by(one), blocked_by(other)) == ([other.id], [])
    assert one.id not in other.get("/me/export").content.decode()


def test_only_its_maker_lifts_a_block(api):
    one, other = api.guests(2)
    ok(block(one, other.id), 204)
    ok(other.request("DELETE", f"/me/blocks/{one.id}"), 204)
    assert blocks.between(row(one), [other.id])
    ok(one.request("DELETE", f"/me/blocks/{other.id}"), 204)
    assert not blocks.between(row(one), [other.id])


def test_oneself_nobody_and_one_too_many_cannot_be_blocked(api, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    one, other, third = api.guests(3)
    refused(block(one, one.id), 400)
    refused(block(one, "nobody"), 404)
    ok(block(one, other.id), 204)
    refused(block(one, third.id), 409)


def test_blocks_follow_a_merged_guest(api, anna):
    guest, blocker, blocked = api.guests(3)
    for maker, target in [(blocker, guest), (guest, blocked), (anna, blocked), (guest, anna)]:
        ok(block(maker, target.id), 204)
    ok(anna.post("/me/merge", guest_token=guest.token))
    assert blocked_by(anna) == [blocked.id]
    assert blocks.between(row(blocker), [guest.id])
    assert blocks.blocked_with(row(blocker)) == {anna.id, guest.id}
