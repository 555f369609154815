"""Ids that cannot be guessed."""

import secrets
import string

ID_LENGTH = 20
# No dash, which a shell would read as a flag, and one case, so that every database sorts alike.
_ALPHABET = string.ascii_lowercase + string.digits


def new_id() -> str:
    # One draw: each is a call to the system, after which a thread waits for the interpreter.
    number, base = secrets.randbelow(len(_ALPHABET) ** ID_LENGTH), len(_ALPHABET)
    return "".join([_ALPHABET[number // base**place % base] for place in range(ID_LENGTH)])


class IdConverter:
    """`<id:name>` in a route. Anything that could not be an id is 404 without a query."""

    regex = "[0-9A-Za-z_-]{1,64}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value
