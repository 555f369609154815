"""What a player can do. REST, the sockets and the clocks are thin callers of this."""
