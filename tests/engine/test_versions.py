import pytest

from games.engine import record, registry
from games.engine.audit import Unsound, audited
from games.engine.protocol import Viewer
from games.engine.table import secrecy
from games.engine.table.evolve import replay
from games.engine.thousand import Thousand
from tests.support.tables import Sitting


class ShortThousand(Thousand):
    """Ends with the first round."""

    version = 2

    def outcome(self, state):
        scores = [standing.score for standing in state.match.standings]
        return {"reason": "won", "winners": [0], "laps": 1} if any(scores) else None


@pytest.fixture
def register():
    newest, versions = dict(registry.RULES), dict(registry.VERSIONS)
    yield registry.register
    for held, before in ((registry.RULES, newest), (registry.VERSIONS, versions)):
        held.clear()
        held.update(before)


def played_out(sitting):
    while sitting.table.status == "playing":
        sitting.move()
    return sitting


def test_a_game_ends_under_the_version_that_it_began_with(register):
    old = Sitting(max_events=200)
    old.move()
    register(ShortThousand())
    old.table = replay(old.events)
    new = Sitting(max_events=200)
    for sitting, version, reason in ((old, 1, "too_long"), (new, 2, "won")):
        table = replay(record.read(record.write(played_out(sitting).events)))
        assert (table.rules.version, table.result["reason"]) == (version, reason)


def test_new_games_get_the_newest_version_in_whatever_order_they_were_registered(register):
    register(ShortThousand())
    register(Thousand())
    assert registry.RULES["thousand"].version == 2


def test_a_version_that_this_release_lacks_is_named_and_never_played_by_another():
    first, *rest = Sitting().events
    events = [first._replace(data=first.data | {"rules_version": 7}), *rest]
    with pytest.raises(registry.UnknownRules):
        replay(events)
    with pytest.raises(Unsound, match="does not know version 7 of the rules of thousand"):
        list(audited(events))


@pytest.mark.parametrize("kind", registry.RULES)
def test_fields_of_a_newer_release_are_borne_and_shown_to_no_spectator(kind):
    sitting = played_out(Sitting(kind, max_events=80))
    *played, finish = sitting.events
    events = [*(event._replace(data=event.data | {"newer": 1}) for event in played), finish]
    assert replay(events).result == sitting.table.result
    of_the_table = [*events[:4], *sitting.events[4:]]
    assert replay(record.read(record.write(of_the_table))) == sitting.table
    for event in events[:3]:
        assert "newer" not in secrecy.redacted(sitting.table, event, Viewer(None)).data


def test_an_added_field_that_would_change_the_game_is_unsound():
    events = played_out(Sitting(max_events=20)).events
    events[-1] = events[-1]._replace(data=events[-1].data | {"prize": 1})
    with pytest.raises(Unsound, match="prize"):
        list(audited(events))


def test_a_result_is_public_whatever_its_game_puts_in_it(register):
    register(ShortThousand())
    sitting = played_out(Sitting())
    assert secrecy.redacted(sitting.table, sitting.events[-1], Viewer(None)).data["laps"] == 1
