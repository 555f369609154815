"""Spells out, in the OpenAPI document, the shapes that differ by a game's kind or an event's type.

Each such shape keeps its common fields, and gains a `oneOf`. A variant repeats the common fields,
since one generator reads nothing beside a `oneOf`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from clubcore.schemas import (
    NAME,
    OPTIONAL,
    Schema,
    all_optional,
    choice,
    fields_of,
    hoisted,
    named,
    nullable,
    optional,
    record,
    ref,
    told,
)
from games.api import table_schemas as table
from games.kinds.kind import Kind
from games.kinds.registry import KINDS
from games.kinds.schemas import BY_SEAT

Fields = dict[str, Schema]


def add_variants(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    shapes = result["components"]["schemas"]
    for name, own_fields in _BY_KIND.items():
        own = {kind.name: own_fields(kind) for kind in KINDS.values()}
        shapes[name] = _told_apart(name, shapes[name], "kind", own)
    for kind, variant in zip(KINDS.values(), shapes["NewGame"]["oneOf"], strict=True):
        variant["examples"] = [{"kind": kind.name, **kind.schemas.new_game}]
    by_type = {type: {"data": data} for type, data in _event_data().items()}
    shapes["Event"] = _told_apart("Event", shapes["Event"], "type", by_type)

    of_each = {kind.name: _chosen(kind) for kind in KINDS.values()}
    shapes["Preset"]["properties"]["options"]["anyOf"] = list(of_each.values())
    shapes["Club"]["properties"]["house_rules"] |= record(all_optional(of_each))
    return result | {"components": result["components"] | {"schemas": _with_components(shapes)}}


def camel(name: str) -> str:
    return name.title().replace("_", "")


def _with_components(shapes: dict[str, Schema]) -> dict[str, Schema]:
    added: dict[str, Schema] = {}
    plain: dict[str, Schema] = hoisted(shapes, added)
    if taken := sorted(added.keys() & plain.keys()):
        raise ValueError(f"these schemas are named twice: {', '.join(taken)}")
    return plain | added


def _told_apart(name: str, common: Schema, tag: str, own: dict[str, Fields]) -> Schema:
    """`own` has, for each value of the field `tag`, the fields that differ from the common ones."""
    shared = {field: _shared(name + camel(field), one) for field, one in fields_of(common).items()}
    variants = [
        named(
            camel(value) + name, record(shared | fields | {tag: {"type": "string", "const": value}})
        )
        for value, fields in own.items()
    ]
    mapping = {value: ref(camel(value) + name)["$ref"] for value in own}
    return common | {"oneOf": variants, "discriminator": {"propertyName": tag, "mapping": mapping}}


def _shared(name: str, field: Schema) -> Schema:
    """One enum for all the variants, in place of a copy for each."""
    if "enum" not in field:
        return field
    one = named(name, {key: value for key, value in field.items() if key != OPTIONAL})
    return optional(one) if OPTIONAL in field else one


def _of(kind: Kind, part: str, schema: Schema) -> Schema:
    return named(camel(kind.name) + part, schema)


def _option_fields(kind: Kind) -> Fields:
    fields = {}
    for option in kind.rules.options:
        about = f"{kind.options[option.name].title.en}." if option.name in kind.options else ""
        values = told(choice(*option.values), about)
        is_flag = "enum" not in values
        fields[option.name] = (
            values if is_flag else _of(kind, f"Option{camel(option.name)}", values)
        )
    return fields


def _options(kind: Kind) -> Schema:
    """Even these are optional: a game lacks the options that came after it."""
    return _of(kind, "Options", record(all_optional(_option_fields(kind))))


def _chosen(kind: Kind) -> Schema:
    preset = {"preset": choice(*kind.rules.presets)} if kind.rules.presets else {}
    return _of(kind, "ChosenOptions", record(all_optional(preset | _option_fields(kind))))


def _setup(kind: Kind) -> Schema:
    return _of(kind, "Setup", kind.schemas.setup)


def _listed(kind: Kind) -> Fields:
    # A game that was set aside as damaged has no figures.
    own = all_optional(dict(kind.schemas.result))
    credited = told(BY_SEAT, "The winners, less those whose seats count as left.")
    result = _of(kind, "Result", record(table.ENDING | own, credited=credited))
    return {"house_rules": _options(kind), "result": nullable(result)}


def _game(kind: Kind) -> Fields:
    state = _of(kind, "State", kind.schemas.state)
    return _listed(kind) | {"options": _options(kind), "state": state}


_BY_KIND: dict[str, Callable[[Kind], Fields]] = {
    "Game": _game,
    "ListedGame": _listed,
    "NewGame": lambda kind: all_optional({"options": _chosen(kind), "setup": _setup(kind)}),
    "GameOptions": lambda kind: {"house_rules": _chosen(kind)},
}


def _event_data() -> dict[str, Schema]:
    """An event does not name its game, so a type that several games have gets all their fields."""
    found: dict[str, list[Schema]] = defaultdict(list)
    for kind in KINDS.values():
        unsaid = {type: record() | {"additionalProperties": True} for type in kind.events}
        finish = {"game_finished": record(table.ENDING | dict(kind.schemas.result))}
        for type, data in (table.EVENTS | (dict(kind.schemas.events) or unsaid) | finish).items():
            found[type].append(data)
    data = {"game_created": _terms()} | {type: _merged(all) for type, all in found.items()}
    return {type: one if NAME in one else named(camel(type), one) for type, one in data.items()}


def _merged(records: list[Schema]) -> Schema:
    if all(one == records[0] for one in records):
        return records[0]
    each = [fields_of(one) for one in records]
    names = dict.fromkeys(name for fields in each for name in fields)
    return record({name: _either([fields.get(name) for fields in each]) for name in names})


def _either(versions: Iterable[Schema | None]) -> Schema:
    """A field as the games have it: optional if any lacks it, and of any of their types."""
    given = list(versions)
    plain = [{key: one[key] for key in one if key != OPTIONAL} for one in given if one]
    distinct = [one for number, one in enumerate(plain) if one not in plain[:number]]
    field = distinct[0] if len(distinct) == 1 else {"anyOf": distinct}
    return optional(field) if any(one is None or OPTIONAL in one for one in given) else field


def _terms() -> Schema:
    own = {
        kind.name: {"options": _options(kind), "setup": optional(nullable(_setup(kind)))}
        for kind in KINDS.values()
    }
    whole = _told_apart("Terms", record(table.TERMS), "kind", own)
    return named("Terms", {key: whole[key] for key in ("oneOf", "discriminator")})
