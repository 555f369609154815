import pytest

from accounts.guests import create_guest
from accounts.models import Player
from clubcore import sql
from games.models import Game
from games.play import tables

pytestmark = pytest.mark.django_db


def fields(instance):
    values = [getattr(instance, field.attname) for field in instance._meta.concrete_fields]
    return [(type(value), value) for value in values]


def test_instances_have_what_the_orm_reads_and_the_further_columns():
    tables.create(create_guest("en"), tables.Wish("thousand", bots=["club", "club"]))
    for model in (Player, Game):
        [found] = sql.instances(model, f"SELECT 7 AS more, * FROM {model._meta.db_table}")
        assert fields(found) == fields(model.objects.get())
        assert found.more == 7


def test_text_in_any_kind_of_parameter_stays_text():
    text = "{} %s '); --"
    query = "SELECT {}, {} IN ({}), ({}, 1) IN (VALUES {})"
    found = sql.select(query, text, text, [text, "b"], text, sql.Rows([(text, 1), ("b", 2)]))
    assert found == [(text, True, True)]
