"""What the OpenAPI document gets from the club as a whole, once its routes are in it."""

from typing import Any

from accounts import notices, personal_data
from clubcore.rest.middleware import UNKNOWN_PARAMETERS
from clubcore.schemas import TEXT, hoisted, open_choice
from games.kinds.registry import REFUSALS

# The rules that refuse beside those of the games and the table.
CLUB_RULES = (
    *("by_invitation", "invitation_needed", "no_guests", "members_only", "other_player"),
    *("address_banned", "browser_banned", "busy", "calm_mode", "name_reserved", "scope_needed"),
    *("begun_without_you", "table_closed", "game_damaged", "holiday_too_long"),
    *("challenged_already", "takes_no_challenges", "too_many_challenges"),
    *("phrases_only", "talk_closed", "has_played", "bot_not_invited", "not_for_bots"),
    *("deal_is_shared", "too_late_to_join", "tournament_full"),
)
_MORE = "A later release may add others."


def complete(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    shapes = result["components"]["schemas"]
    shapes["Notice"]["properties"]["kind"] = open_choice(notices.KINDS, _MORE)
    rule = open_choice([*REFUSALS, *CLUB_RULES], f"The rule that refused. {_MORE}")
    shapes["Problem"]["properties"]["rule"] = rule
    # A generator would name this enum as the component `ComplaintReason` is named.
    shapes["Complaint"]["properties"]["reason"]["title"] = "Ground"

    export = result["paths"]["/api/v1/me/export"]["get"]["responses"]["200"]
    export["content"]["application/json"]["schema"] |= hoisted(personal_data.schema(), shapes)

    unknown = {"schema": TEXT, "description": "The query's parameters that this route ignored."}
    result["components"]["headers"] = {"UnknownParameters": unknown}
    header = {UNKNOWN_PARAMETERS: {"$ref": "#/components/headers/UnknownParameters"}}
    for operation in (one for path in result["paths"].values() for one in path.values()):
        for status, answer in operation["responses"].items():
            if status.startswith("2"):
                answer["headers"] = answer.get("headers", {}) | header
    return result
