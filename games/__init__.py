"""Games: the log, tables, clocks and sockets. Importing this package loads no Django."""

import clubcore.aliases  # noqa: F401
