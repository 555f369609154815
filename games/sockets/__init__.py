"""The games' sockets."""
