"""JSON Schema in few words, for the answers that are built as plain dicts. Nothing runs them."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

NAME, OPTIONAL = "x-name", "x-optional"  # Notes to this module, which no document shows.

TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "integer"}
FLAG: Schema = {"type": "boolean"}
TIME: Schema = {"type": "string", "format": "date-time"}
ANY_OBJECT: Schema = {"type": "object", "additionalProperties": True}

_TYPES = {bool: "boolean", int: "integer", str: "string"}


def record(fields: dict[str, Schema] | None = None, /, **more: Schema) -> Schema:
    """An object. Its fields are required unless they are `optional`."""
    given = (fields or {}) | more
    required = [name for name, field in given.items() if OPTIONAL not in field]
    return {
        "type": "object",
        "properties": {name: _without(field, OPTIONAL) for name, field in given.items()},
        **({"required": required} if required else {}),
    }


def fields_of(schema: Schema) -> dict[str, Schema]:
    """What `record` would make this object of."""
    required = schema.get("required", ())
    found = schema.get("properties", {})
    return {name: field if name in required else optional(field) for name, field in found.items()}


def optional(schema: Schema, description: str = "") -> Schema:
    return (told(schema, description) if description else schema) | {OPTIONAL: True}


def all_optional(fields: dict[str, Schema]) -> dict[str, Schema]:
    return {name: optional(field) for name, field in fields.items()}


def nullable(schema: Schema) -> Schema:
    if NAME in schema or "enum" in schema or "type" not in schema:
        return {"oneOf": [schema, {"type": "null"}]}
    return schema | {"type": [schema["type"], "null"]}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def choice(*values: str | int | bool) -> Schema:
    if {*map(type, values)} == {bool}:
        return FLAG
    return {"type": _TYPES[type(values[0])], "enum": list(values)}


def open_choice(values: Iterable[str], description: str) -> Schema:
    """Text whose present values are listed. A client must bear others, so it is no `enum`."""
    return told(TEXT, description) | {"x-extensible-enum": sorted(set(values))}


def told(schema: Schema, description: str) -> Schema:
    assert NAME not in schema, "a component is described where it is named"
    return schema | {"description": description}


def named(name: str, schema: Schema, description: str = "") -> Schema:
    """Makes it a component of the documents, and so a type of its own in a generated client."""
    return (told(schema, description) if description else schema) | {NAME: name}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def hoisted(part: Any, components: dict[str, Schema]) -> Any:
    """Moves all that is `named` in a part of a document to `components`, and refers to it there."""
    if isinstance(part, list):
        return [hoisted(item, components) for item in part]
    if not isinstance(part, dict):
        return part
    plain = {key: hoisted(value, components) for key, value in _without(part, NAME).items()}
    if NAME not in part:
        return plain
    if components.setdefault(part[NAME], plain) != plain:
        raise ValueError(f"two schemas are named {part[NAME]}")
    return ref(part[NAME])


def _without(schema: Schema, note: str) -> Schema:
    return {key: value for key, value in schema.items() if key != note}
