from django.urls import path

from accounts.api import blocks, entering, me, notices, players, session, tokens

urlpatterns = [
    path("guests", entering.Guests.as_view()),
    path("accounts", entering.Accounts.as_view()),
    path("password-resets", entering.ResetRequests.as_view()),
    path("password-resets/confirm", entering.Resets.as_view()),
    path("tokens", tokens.Tokens.as_view()),
    path("tokens/<id:token_id>", tokens.OneToken.as_view()),
    path("session", session.Session.as_view()),
    path("me", me.Me.as_view()),
    path("me/password", me.Password.as_view()),
    path("me/merge", me.Merge.as_view()),
    path("me/export", me.Export.as_view()),
    path("me/delete", me.Deletion.as_view()),
    path("me/blocks", blocks.Blocks.as_view()),
    path("me/blocks/<id:player_id>", blocks.OneBlock.as_view()),
    path("notices", notices.Notices.as_view()),
    path("notices/read", notices.NoticesRead.as_view()),
    path("players/<id:player_id>", players.Profile.as_view()),
    path("players/<id:player_id>/authority", players.AuthorityHistory.as_view()),
    path("leaderboards/authority", players.AuthorityLeaders.as_view()),
]
