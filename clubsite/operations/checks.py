import os
from difflib import get_close_matches
from typing import Any

from django.core import checks

from clubsite import environment


@checks.register("settings")
def unknown_settings(**_: Any) -> list[checks.CheckMessage]:
    """Only a warning: a newer release, or the platform, may use the name."""
    warnings: list[checks.CheckMessage] = []
    for name in sorted(os.environ):
        if name.startswith("CLUB_") and name not in environment.KNOWN:
            near = get_close_matches(name, environment.KNOWN, 1)
            hint = f"Did you mean {near[0]}?" if near else None
            warnings.append(checks.Warning(f"{name} is no setting.", hint, id="cardclub.W001"))
    return warnings
