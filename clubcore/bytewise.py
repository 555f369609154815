"""Text in the order of its bytes, where all that begins alike lies together in an index."""

from typing import Any

from django.db.models import Func

LAST_CHARACTER = "\U0010ffff"


class Bytewise(Func):
    template = "%(expressions)s"  # SQLite knows no other order.

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template='%(expressions)s COLLATE "C"', **context)
