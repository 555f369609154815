"""The table: seats, presence and clocks, as one decider around any game's rules."""
