"""Complaints, verdicts, appeals, their deadlines, and the moderators' console."""

import clubcore.aliases  # noqa: F401
