from typing import Any

from games.engine.events import Json

routes: list[Any] = []

# For the AsyncAPI document: each message's type, and the JSON Schema of each of its fields.
MY_MESSAGES: dict[str, Json] = {}
