from accounts import updates
from accounts.models import Letter
from accounts.notices import notify
from clubcore.phrases import Phrase
from tests.support.callers import ok

TURN = Phrase("Your turn", "Ваш ход")


def test_a_notice_is_read_in_the_callers_language(anna):
    notify(anna.id, "your_turn", TURN, link="/games/1")
    for language in ("en", "ru"):
        (notice,) = ok(anna.get("/notices", {"Accept-Language": language}))["results"]
        assert notice["text"] == TURN.say(language)
        assert (notice["kind"], notice["link"], notice["read"]) == ("your_turn", "/games/1", False)


def test_a_key_reaches_each_player_once_and_rings_once(api, anna, monkeypatch):
    guest, rings = api.guest(), []
    monkeypatch.setattr(updates.pubsub, "publish_all", rings.extend)
    for player in (anna, guest, anna):
        notify(player.id, "your_turn", TURN, key="turn:1", mail=True)
    assert rings == [(updates.topic(player.id), {"type": "notice"}) for player in (anna, guest)]
    assert [letter.address for letter in Letter.objects.all()] == ["anna@example.org"]


def test_mail_is_sent_only_when_asked_for_in_the_players_language(anna, settings):
    settings.CLUB_PUBLIC_URL = "https://club.example"
    ok(anna.request("PATCH", "/me", {"language": "ru"}))
    notify(anna.id, "your_turn", TURN)
    notify(anna.id, "your_turn", TURN, link="/games/1", mail=True)
    assert Letter.objects.get().body == "Ваш ход\n\nhttps://club.example/games/1\n"


def test_a_player_marks_their_own_notices_read(api, anna):
    first, _, _ = (notify(anna.id, "your_turn", TURN) for _ in range(3))
    ok(api.guest().post("/notices/read", ids=[first.id]))
    assert ok(anna.get("/me"))["unread"] == 3
    assert ok(anna.post("/notices/read", ids=[first.id])) == {"unread": 2}
    assert ok(anna.post("/notices/read", ids=[])) == {"unread": 2}
    assert ok(anna.post("/notices/read")) == {"unread": 0}


def test_without_a_public_url_a_mail_says_where_its_page_is(anna, settings):
    settings.CLUB_PUBLIC_URL = ""
    notify(anna.id, "your_turn", TURN, link="/g/1", mail=True)
    assert Letter.objects.get().body == "Your turn\n\nOn the club's site, open the page /g/1\n"


def test_a_mails_subject_is_the_whole_first_sentence(anna):
    first = "A sentence that is a good deal longer than a line ends with a date, 02.01.2100 03:04"
    notify(anna.id, "long", Phrase(f"{first}. Another follows.", ""), mail=True)
    assert Letter.objects.get().subject == f"Играем вместе: {first}"
