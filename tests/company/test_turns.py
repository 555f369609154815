from datetime import timedelta

from games.clocks.bot_turns import stand_in
from games.company import tasks
from games.engine.table.commands import Disconnect, Expire
from games.log import write
from tests.support.callers import ok
from tests.support.company import draw, games_clock, notices, race, start_race, start_thousand


def counts(people, kind):
    return [len(notices(person, kind)) for person in people]


def started(api, hours_ago, pace="async"):
    """The game, and its people from the one who is to act."""
    with games_clock(hours=-hours_ago):
        game_id, by_seat = start_thousand(api.guests(3), pace=pace)
    (first,) = by_seat[0].game(game_id)["to_act"]
    return game_id, by_seat[first:] + by_seat[:first]


def move(person, game_id):
    person.move(game_id, person.game(game_id)["legal"][0])


def test_an_async_player_is_told_once_when_the_turn_comes(api):
    game_id, people = started(api, 0)
    assert counts(people, "your_turn") == [1, 0, 0]
    write.execute(game_id, Disconnect((people[0].id,)))
    move(people[0], game_id)
    assert counts(people, "your_turn") == [1, 1, 0]


def test_a_call_to_move_counts_as_unread_only_until_the_move_or_the_finish(api):
    def unread():
        return [ok(person.get("/me"))["unread"] for person in people]

    game_id, people = started(api, 21)
    tasks.sweep()
    assert unread() == [1, 0, 0]
    move(people[0], game_id)
    assert unread() == [0, 1, 0]
    for person in people[::-1]:
        person.leave(game_id)
    assert unread() == counts(people, "game_finished") == [1, 1, 1]


def test_live_games_send_no_notices(api):
    _, people = started(api, 21, "live")
    race(people)
    tasks.sweep()
    assert counts(people, "your_turn") == counts(people, "game_finished") == [0, 0, 0]
    assert counts(people, "turn_reminder") == [0, 0, 0]


def test_the_reminder_comes_once_when_four_hours_remain(api):
    _, early = started(api, 19.9)
    game_id, late = started(api, 20.1)
    tasks.sweep()
    with games_clock(hours=-20.1):
        write.execute(game_id, Disconnect((late[1].id,)))
    tasks.sweep()
    assert counts(early, "turn_reminder") == [0, 0, 0]
    assert counts(late, "turn_reminder") == [1, 0, 0]


def test_a_move_in_time_calls_the_reminder_off(api):
    game_id, people = started(api, 21)
    move(people[0], game_id)
    tasks.sweep()
    assert counts(people, "turn_reminder") == [0, 0, 0]


def test_racers_are_called_at_the_start_and_the_finish_and_not_for_each_move(api):
    people = api.guests(2)
    with games_clock(hours=-21):
        game_id = start_race(people, pace="async")
    draw(people[0], game_id, 2)
    tasks.sweep()
    assert counts(people, "your_turn") == [1, 0]
    assert counts(people, "turn_reminder") == [0, 1]
    for person in people:
        person.move(game_id, "resign")
    assert counts(people, "game_finished") == [1, 1]


def test_a_game_has_one_current_notice_and_one_for_a_missed_move_or_a_lost_seat(api):
    def kinds():
        return sorted(notice["kind"] for notice in ok(absent.get("/notices"))["results"])

    game_id, (absent, *others) = started(api, 0)
    for expected in (["move_missed", "your_turn"],) * 2 + (["seat_lost", "your_turn"],):
        seat = absent.game(game_id)["you"]
        while (game := absent.game(game_id))["to_act"] != [seat]:
            move(next(one for one in others if one.game(game_id)["legal"]), game_id)
        api.move_time(timedelta(hours=24, seconds=1))
        write.execute(game_id, Expire(stand_in))
        assert kinds() == expected, game
    [row] = ok(absent.get("/lobby"))["mine"]
    assert (row["seats"][seat]["left"], row["your_turn"]) == (True, False)
    absent.join(game_id)
    assert not ok(absent.get("/lobby"))["mine"][0]["seats"][seat]["left"]
