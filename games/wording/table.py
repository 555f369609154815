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
    "not_started": Phrase("the game has not started yet", "игра ещё не началась"),
    "already_started": Phrase("the game has already started", "игра уже началась"),
    "game_over": Phrase("the game is over", "игра окончена"),
    "seat_was_left": Phrase(
        "you have left this game: join it again to take your seat back",
        "вы вышли из игры: вернитесь за стол, чтобы снова занять своё место",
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
        "your seat has moved since event {seen}, at event {moved}",
        "после события {seen} с вашего места уже сделан ход (событие {moved})",
    ),
    "id_reused": Phrase(
        "this id was already used for another move", "этот id уже использован для другого хода"
    ),
}
