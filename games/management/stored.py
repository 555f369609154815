"""What the commands that read a club's games need of its database."""

from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def ensure_club() -> None:
    """A mistyped folder must not pass as a sound club, nor be given an empty database."""
    if settings.CLUB_EMBEDDED and not Path(connection.settings_dict["NAME"]).exists():
        raise CommandError(f"CLUB_DATA_DIR: there is no club in {settings.CLUB_DATA_DIR}")
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("the database is not ready for this release: run `migrate` first")
