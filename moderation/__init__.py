"""Complaints, verdicts, appeals, their deadlines, and the moderators' console."""
