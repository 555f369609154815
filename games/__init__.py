"""Games: the log, tables, clocks and sockets. Importing this package loads no Django."""
