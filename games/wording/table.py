"""The refusals of the table, which are the same in every game."""

from clubcore.phrases import Phrase

REFUSALS = {
    "unknown_option": Phrase(
        "there is no option {option}; the options are: {allowed}",
        "настройки {option} нет; есть такие: {allowed}",
    ),
    "unknown_value": Phrase(
        "{option} cannot be {value}; it can be: {allowed}",
        "{option} не может быть {value}; допустимо: {allowed}",
    ),
    "entropy_not_hex": Phrase(
        "entropy is up to 64 hex digits", "entropy — это не более 64 шестнадцатеричных цифр"
    ),
    "too_many_bots": Phrase(
        "bots: this table has room for {room} beside you",
        "bots: кроме вашего, мест за этим столом — {room}",
    ),
    "relaxed_is_for_one": Phrase(
        "pace: relaxed is only for a table with one person at it",
        "pace: без часов можно играть, только если за столом один человек",
    ),
    "invite_needed": Phrase(
        "this game is private: you need its invitation", "это закрытая игра: нужно приглашение"
    ),
    "table_full": Phrase("every seat is taken", "все места заняты"),
    "not_seated": Phrase("you have no seat in this game", "вы не участвуете в этой игре"),
    "not_the_host": Phrase(
        "only the table's host can seat bots", "посадить ботов может только хозяин стола"
    ),
    "only_the_host_removes": Phrase(
        "only the table's host can remove a player", "убрать игрока может только хозяин стола"
    ),
    "host_is_not_removed": Phrase(
        "you cannot remove yourself: leave the table", "себя убрать нельзя: выйдите из-за стола"
    ),
    "not_at_this_table": Phrase("that player is not at this table", "этого игрока нет за столом"),
    "removed_by_host": Phrase(
        "the host has removed you from this table", "хозяин убрал вас из-за этого стола"
    ),
    "seats_are_kept": Phrase(
        "the free seats are kept for invited players", "свободные места оставлены для приглашённых"
    ),
    "not_invited": Phrase("no seat is kept for you here", "для вас здесь место не оставляли"),
    "accepted_already": Phrase(
        "you have taken this seat: leave the table instead",
        "вы уже сели за этот стол: из-за него можно выйти",
    ),
    "too_many_invited": Phrase(
        "invited: this table has room for {room} beside you and the bots",
        "invited: кроме вас и ботов, мест за этим столом — {room}",
    ),
    "move_seconds_out_of_range": Phrase(
        "move_seconds: at this pace it is from {least} to {most}",
        "move_seconds: при этом темпе — от {least} до {most}",
    ),
    "relaxed_has_no_clock": Phrase(
        "move_seconds: a relaxed game has no clock; choose the pace live or async",
        "move_seconds: в игре без часов его нет; выберите темп live или async",
    ),
    "not_started": Phrase("the game has not started yet", "игра ещё не началась"),
    "already_started": Phrase("the game has already started", "игра уже началась"),
    "game_over": Phrase("the game is over", "игра окончена"),
    "seat_was_left": Phrase(
        "you have left this game: join it again to take your seat back",
        "вы вышли из игры: вернитесь за стол, чтобы снова занять своё место",
    ),
    "overtime": Phrase(
        "the tour's time is up, and bots are finishing the game",
        "время тура вышло, и партию доигрывают боты",
    ),
    "board_was_left": Phrase(
        "you have left this game, and your board has ended",
        "вы вышли из игры, и ваш расклад завершён",
    ),
    "not_your_turn": Phrase("it is not your turn", "сейчас не ваш ход"),
    "board_is_over": Phrase("your board has ended", "ваш расклад уже завершён"),
    "seen_too_far": Phrase(
        "seen: this game's last event is {seq}", "seen: последнее событие этой игры — {seq}"
    ),
    "moved_since": Phrase(
        "this move came too late: another has been made from your seat",
        "ход опоздал: с вашего места уже сделан другой",
    ),
    "id_reused": Phrase(
        "this id was already used for another move", "этот id уже использован для другого хода"
    ),
}
