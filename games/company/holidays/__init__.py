"""Holidays, for which a member's clocks in games by days stand still."""
