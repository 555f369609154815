"""Players, tokens, the Authority ledger, sanctions and notices."""
