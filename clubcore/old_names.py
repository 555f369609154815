"""The table of `aliases`: each released name that is gone, and its successor."""

MODULES = {
    "accounts.news": "accounts.updates",
    "clubcore.doorbell": "clubcore.pubsub",
    "games.access": "games.play.access",
    "games.bots.forty_thieves.search.compiler": "games.bots.solitaire.compiler",
    "games.company.admission": "games.play.admission",
    "games.company.api": "games.company.matchmaking.api",
    "games.company.api.afterwords": "games.company.afterwords.api",
    "games.company.api.quick_match": "games.company.matchmaking.api.quick_match",
    "games.company.api.rematches": "games.company.matchmaking.api.rematches",
    "games.company.api.results": "games.company.results.api",
    "games.company.api.sharing": "games.company.sharing.api",
    "games.company.consequences": "games.company.results.settlement",
    "games.company.departures": "games.company.lifecycle.departures",
    "games.company.holdings": "games.company.lifecycle.personal_data",
    "games.company.merges": "games.company.lifecycle.merges",
    "games.company.mood": "games.company.afterwords.mood",
    "games.company.own_games": "games.play.own_games",
    "games.company.points": "games.company.results.points",
    "games.company.quick_match": "games.company.matchmaking.quick_match",
    "games.company.ready_phrases": "games.company.afterwords.ready_phrases",
    "games.company.rematches": "games.company.matchmaking.rematches",
    "games.company.rings": "games.company.notifications.lobby_updates",
    "games.company.routing": "games.company.live.routing",
    "games.company.telling": "games.company.notifications.game_notices",
    "games.company.tickets": "games.company.matchmaking.tickets",
    "games.company.turns": "games.company.notifications.turns",
    "games.company.turnstile": "clubcore.locks",
    "games.hints": "games.play.hints",
    "games.limits": "games.play.limits",
    "games.lobby": "games.play.lobby",
    "games.presenting": "games.play.presenting",
    "games.reviews": "games.play.reviews",
    "games.school.content.blocks": "games.wording.pages",
    "games.school.content.forty_thieves": "games.kinds.forty_thieves.rules_page",
    "games.sight": "games.play.sight",
    "games.tables": "games.play.tables",
    "games.wording.forty_thieves": "games.kinds.forty_thieves.words",
    "games.wording.refusals": "games.kinds.refusals",
    "games.wording.thousand": "games.kinds.thousand.words",
    "games.wording.thousand_options": "games.kinds.thousand.option_words",
    "moderation.bench": "moderation.moderators",
}

# By today's module. A successor is a name in the same module, or `module:name`.
NAMES: dict[str, dict[str, str]] = {
    "accounts.personal_data": {"Holding": "Section", "HOLDINGS": "SECTIONS"},
    "accounts.updates": {"announce_change": "publish_change", "announce_notice": "publish_notice"},
    "clubcore.locks": {"pass_through": "acquire"},
    "clubcore.pubsub": {
        "Ring": "Message",
        "Listener": "Subscriber",
        "Doorbell": "PubSub",
        "doorbell": "pubsub",
    },
    "clubcore.threads": {"Courier": "BatchSender"},
    "games.api.games": {"Moves": "games.api.moves:Moves"},
    "games.company.afterwords": {
        "send": "games.company.afterwords.afterwords:send",
        "set_hidden": "games.company.afterwords.afterwords:set_hidden",
        "remove": "games.company.afterwords.afterwords:remove",
        "restore": "games.company.afterwords.afterwords:restore",
        "sender_points_key": "games.company.afterwords.afterwords:sender_points_key",
        "standing": "games.company.afterwords.afterwords:standing",
        "on_card": "games.company.afterwords.afterwords:on_card",
        "last_moment": "games.company.afterwords.afterwords:last_moment",
        "unaddressed": "games.company.afterwords.afterwords:unaddressed",
        "present": "games.company.afterwords.afterwords:present",
    },
    "games.company.live.feed": {"spell": "serialize"},
    "games.company.notifications.game_notices": {"tell": "notify"},
    "games.company.results.api": {
        "ClubMood": "games.company.afterwords.api:ClubMood",
        "MoodShape": "games.company.afterwords.api:MoodShape",
        "ThousandStatisticsShape": "STATISTICS_SHAPES.thousand",
        "FortyThievesStatisticsShape": "STATISTICS_SHAPES.forty_thieves",
    },
    "games.company.results.performances": {
        "RATED_PEOPLE": "games.kinds.thousand.results:RATED_PEOPLE"
    },
    "games.company.sharing": {
        "opens": "games.company.sharing.share_links:opens",
        "current": "games.company.sharing.share_links:current",
        "give": "games.company.sharing.share_links:give",
        "revoke": "games.company.sharing.share_links:revoke",
        "given_by": "games.company.sharing.share_links:given_by",
        "topic": "games.play.access:share_topic",
    },
    "games.play.admission": {"may_watch_private": "games.play.access:may_watch_private"},
    "games.school.content.pages": {"FORTY_THIEVES": "games.kinds.forty_thieves.rules_page:PAGE"},
    "games.tournaments.entering": {
        name: f"games.tournaments.access:{name}"
        for name in ("find", "visible", "is_companion", "is_unsealed")
    },
    "games.tournaments.personal_data": {"ensure_apart": "games.tournaments.entering:ensure_apart"},
    "moderation.console.stepper": {"Reel": "Playback"},
    "moderation.personal_data": {"HOLDINGS": "SECTIONS"},
    "moderation.wording.times": {"moment": "accounts.club:moment"},
}

# By today's module, then by class and old name.
MEMBERS: dict[str, dict[tuple[str, str], str]] = {
    "accounts.models": {("Player", "tongue"): "preferred_language"},
    "clubcore.pubsub": {
        ("PubSub", "ring"): "publish",
        ("PubSub", "ring_elsewhere"): "publish_elsewhere",
        ("PubSub", "listen"): "subscribe",
        ("PubSub", "stop_listening"): "unsubscribe",
    },
    "clubcore.sockets": {
        ("Socket", "opening"): "connect",
        ("Socket", "message_received"): "receive_json",
        ("Socket", "closed"): "disconnect",
    },
    "games.company.live.feed": {("Feed", "spelled"): "serialized"},
}
