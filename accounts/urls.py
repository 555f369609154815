from django.urls import path

from accounts.api import blocks, club, entering, me, notices, players, push, session, tokens
from accounts.gate import open_to_strangers

# A guest from before a club shut its door can still register, take their data, or go.
_the_way_in_and_out = {
    "club": club.TheClub,
    "guests": entering.Guests,
    "accounts": entering.Accounts,
    "invitations/check": entering.InvitationChecks,
    "password-resets": entering.ResetRequests,
    "password-resets/confirm": entering.Resets,
    "tokens": tokens.Tokens,
    "session": session.Session,
    "me/export": me.Export,
    "me/delete": me.Deletion,
}

urlpatterns = [
    *(path(at, open_to_strangers(view.as_view())) for at, view in _the_way_in_and_out.items()),
    path("tokens/<id:token_id>", tokens.OneToken.as_view()),
    path("named-tokens", tokens.NamedTokens.as_view()),
    path("me", me.Me.as_view()),
    path("me/password", me.Password.as_view()),
    path("me/merge", me.Merge.as_view()),
    path("me/push", push.Pushes.as_view()),
    path("me/blocks", blocks.Blocks.as_view()),
    path("me/blocks/<id:player_id>", blocks.OneBlock.as_view()),
    path("notices", notices.Notices.as_view()),
    path("notices/read", notices.NoticesRead.as_view()),
    path("players/<id:player_id>", players.Profile.as_view()),
    path("players/<id:player_id>/authority", players.AuthorityHistory.as_view()),
    path("leaderboards/authority", players.AuthorityLeaders.as_view()),
]
