"""Players, tokens, the Authority ledger, sanctions and notices."""

import clubcore.aliases  # noqa: F401
