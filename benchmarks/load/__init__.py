"""The load benchmark: the club, a peer and the floor, under one generator on loopback."""
