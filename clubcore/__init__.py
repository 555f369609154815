"""What every app stands on: phrases, errors, paging, rate limits and pub-sub."""

import clubcore.aliases  # noqa: F401
