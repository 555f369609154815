"""Thousand in words: its refusals, events, house rules and presets."""

from clubcore.phrases import Phrase
from games.kinds.thousand.option_words import OPTIONS, PRESETS

__all__ = ["EVENTS", "OPTIONS", "PRESETS", "REFUSALS", "TITLE"]

TITLE = Phrase("Thousand", "Тысяча")

_MOVES = {
    "not_a_thousand_move": Phrase(
        "that is not a move of Thousand; moves look like this: {moves}",
        "в «Тысяче» нет такого хода; ходы записываются так: {moves}",
    ),
    "thousand_move_misspelled": Phrase(
        "this move is written like this: {example}", "этот ход записывается так: {example}"
    ),
    "not_a_move_for_blind": Phrase(
        "first say whether you bid in the dark or look at your cards",
        "сначала решите, играете вы втёмную или смотрите карты",
    ),
    "not_a_move_for_auction": Phrase(
        "the auction is on: bid or pass", "идёт торговля: назовите ставку или скажите «пас»"
    ),
    "not_a_move_for_talon": Phrase(
        "first take one of the two talons", "сначала возьмите один из двух прикупов"
    ),
    "no_such_talon": Phrase(
        "there are two talons: say take 1 or take 2", "прикупов два: скажите take 1 или take 2"
    ),
    "not_a_move_for_discard": Phrase(
        "you have taken the talon: first part with the spare cards",
        "вы взяли прикуп: сначала снесите лишние карты",
    ),
    "not_a_move_for_contract": Phrase("first name your contract", "сначала назначьте заказ"),
    "not_a_move_for_play": Phrase(
        "the tricks are being played: play a card", "идёт розыгрыш: сходите картой"
    ),
    "card_not_in_hand": Phrase("you do not hold {card}", "у вас нет карты {card}"),
    "card_named_twice": Phrase("{card} is named twice", "карта {card} названа дважды"),
    "no_redeal_in_golden_round": Phrase(
        "a golden round has no redeal", "в золотом коне пересдачи нет"
    ),
    "no_redeal_in_duplicate": Phrase(
        "in duplicate every deal is played", "в дубликате играют каждую сдачу, пересдач нет"
    ),
    "duplicate_needs_rounds": Phrase(
        "a duplicate game has a set number of rounds: give rounds",
        "в дубликате число конов задано заранее: укажите rounds",
    ),
    "daily_thousand_is_fixed": Phrase(
        "the daily Thousand is the same for everybody, so {field} cannot be chosen",
        "«Тысяча дня» у всех одинакова, поэтому {field} выбрать нельзя",
    ),
    "hand_too_good_to_redeal": Phrase(
        "a redeal needs a hand worth under {hand_worth}, or {nines} nines, or four jacks",
        "для пересдачи нужно меньше {hand_worth} очков на руке, {nines} девятки или четыре валета",
    ),
    "talon_too_good_to_redeal": Phrase(
        "a redeal needs a talon worth under {talon_worth}, or with two nines",
        "для пересдачи в прикупе должно быть меньше {talon_worth} очков или две девятки",
    ),
    "too_late_to_redeal": Phrase(
        "it is too late for a redeal: a poor hand is shown on your first turn in the auction",
        "просить пересдачу поздно: плохую руку показывают в свою первую очередь в торговле",
    ),
    "points_go_in_steps": Phrase(
        "bids and contracts are multiples of {step}", "ставки и заказы должны быть кратны {step}"
    ),
    "opener_must_bid": Phrase(
        "the opener must bid, at least {least}",
        "тот, кто открывает торговлю, обязан поставить не меньше {least}",
    ),
    "bid_too_low": Phrase(
        "the bid must be at least {least}", "ставка должна быть не меньше {least}"
    ),
    "bid_over_cap": Phrase(
        "your hand's cap is {cap}: you cannot bid more",
        "потолок вашей руки — {cap}: ставить больше нельзя",
    ),
    "spare_cards_are_given": Phrase(
        "at this table the declarer gives one card to each opponent",
        "за этим столом заказчик отдаёт по карте каждому сопернику",
    ),
    "spare_cards_are_discarded": Phrase(
        "at this table the declarer discards the spare cards",
        "за этим столом заказчик сносит лишние карты",
    ),
    "two_cards_are_discarded": Phrase(
        "in the game for two the declarer discards two cards", "в игре вдвоём сносят две карты"
    ),
    "contract_below_bid": Phrase(
        "the contract cannot be below your bid, {least}",
        "заказ не может быть меньше вашей ставки: {least}",
    ),
    "contract_too_low_for_barrel": Phrase(
        "on the barrel the contract is at least {least}",
        "на бочке заказ должен быть не меньше {least}",
    ),
    "contract_over_cap": Phrase(
        "with the cards that you kept, the contract is at most {most}",
        "с оставшимися картами можно заказать не больше {most}",
    ),
    "not_the_time_to_concede": Phrase(
        "only the declarer may concede, and only before the first lead",
        "расписать игру может только заказчик и только до первого хода",
    ),
    "conceding_is_off": Phrase("this table plays without conceding", "за этим столом росписи нет"),
    "no_conceding_on_barrel": Phrase(
        "you cannot concede on the barrel", "на бочке расписывать нельзя"
    ),
    "no_conceding_in_golden_round": Phrase(
        "you cannot concede in a golden round", "в золотом коне расписывать нельзя"
    ),
    "no_conceding_in_the_dark": Phrase(
        "you cannot concede a dark bid", "игру втёмную расписывать нельзя"
    ),
    "claiming_is_off": Phrase(
        "at this table every trick is played out", "за этим столом все взятки разыгрывают"
    ),
    "claim_needs_the_lead": Phrase(
        "only the player on lead may claim the rest",
        "сказать «остальные мои» может только тот, кто ходит первым",
    ),
    "claim_with_a_marriage": Phrase(
        "you hold a marriage: declare it before you claim the rest",
        "у вас на руке марьяж: сначала объявите его",
    ),
    "claim_is_not_sure": Phrase(
        "by what you have seen, a rival may still take a trick",
        "судя по вышедшим картам, соперник ещё может взять взятку",
    ),
    "free_concession_in_short_game": Phrase(
        "a short game cannot have the free concession: its leader could concede to the end",
        "в короткой партии бесплатной росписи нет: лидер мог бы расписывать до конца",
    ),
    "must_follow_suit": Phrase("you must follow suit: {suit}", "нужно ходить в масть: {suit}"),
    "must_trump": Phrase(
        "you cannot follow suit, so you must play a trump: {suit}",
        "масти у вас нет, поэтому нужно ходить козырем: {suit}",
    ),
    "marriage_needs_the_lead": Phrase(
        "a marriage is declared only when you lead to a trick",
        "марьяж объявляют, только когда ходят первым",
    ),
    "ace_marriage_is_off": Phrase(
        "this table plays without the ace marriage", "за этим столом тузового марьяжа нет"
    ),
    "no_such_marriage": Phrase(
        "{card} is not part of a marriage in your hand: a suit's king and queen, or four aces",
        "{card} не входит в марьяж на вашей руке: нужны король и дама одной масти или четыре туза",
    ),
    "no_marriage_on_first_lead": Phrase(
        "at this table a marriage cannot be declared on the first lead",
        "за этим столом нельзя объявлять марьяж с первого хода",
    ),
    "no_ace_marriage_on_first_lead": Phrase(
        "at this table the ace marriage cannot be declared on the first lead",
        "за этим столом нельзя объявлять тузовый марьяж с первого хода",
    ),
}

_SETUP = {
    "setup_object_expected": Phrase(
        "{place} must be an object; its keys are: {keys}", "{place}: нужен объект с ключами {keys}"
    ),
    "setup_stray_key": Phrase(
        "{place} has no key {key}; its keys are: {keys}",
        "{place}: ключа {key} нет; есть такие: {keys}",
    ),
    "setup_list_expected": Phrase(
        "{place} must be a list of {size}", "{place}: нужен список длиной {size}"
    ),
    "setup_bad_deals": Phrase(
        "setup.deals must be a list of at most {most} deals",
        "setup.deals: нужен список, в котором не больше {most} раздач",
    ),
    "setup_not_a_thousand_card": Phrase(
        "{place}: {found} is not one of Thousand's 24 cards, nine to ace",
        "{place}: {found} — не карта «Тысячи»; в ней 24 карты, от девятки до туза",
    ),
    "setup_not_the_24_cards": Phrase(
        "{place} must be exactly the 24 cards: {card} is repeated and {missing_card} is missing",
        "{place}: нужны все 24 карты, а {card} повторяется и не хватает {missing_card}",
    ),
    "setup_dealer_has_cards": Phrase(
        "{place}: seat {seat} deals and sits the round out, so its hand must be []",
        "{place}: игрок на месте {seat} сдаёт и пропускает кон, поэтому его рука — []",
    ),
    "setup_bad_score": Phrase(
        "{place} must be a multiple of {step} from {least} to {most}",
        "{place}: нужно число, кратное {step}, от {least} до {most}",
    ),
    "setup_bad_count": Phrase(
        "{place} must be a whole number from 0 to {most}",
        "{place}: нужно целое число от 0 до {most}",
    ),
    "setup_barrel_mismatch": Phrase(
        "setup.barrel[{seat}] and setup.scores[{seat}] disagree: "
        "a seat is on the barrel exactly when its score is {barrel_at}",
        "setup.barrel[{seat}] и setup.scores[{seat}] расходятся: "
        "на бочке сидят те и только те, у кого {barrel_at} очков",
    ),
}

REFUSALS: dict[str, Phrase] = _MOVES | _SETUP

EVENTS = {
    "cards_dealt": Phrase("the cards are dealt", "карты сданы"),
    "hand_picked_up": Phrase("picks up the cards", "смотрит карты"),
    "dark_bid_made": Phrase("bids {bid} unseen", "темнит: {bid}"),
    "bid_made": Phrase("bids {bid}", "ставит {bid}"),
    "passed": Phrase("passes", "пасует"),
    "redeal_claimed": Phrase("claims a redeal {cards}", "требует пересдачи {cards}"),
    "auction_won": Phrase("wins the auction at {bid}", "выигрывает торговлю: {bid}"),
    "talon_taken": Phrase("takes the talon {talon}", "берёт прикуп {talon}"),
    "cards_discarded": Phrase("discards {cards}", "сносит {cards}"),
    "cards_given": Phrase("gives two cards away", "отдаёт две карты"),
    "contract_set": Phrase("sets the contract at {contract}", "заказывает {contract}"),
    "conceded": Phrase("concedes", "расписывает"),
    "marriage_declared": Phrase("declares a marriage: {points} {suit}", "марьяж: {points} {suit}"),
    "claimed": Phrase("claims the rest", "забирает остальные взятки"),
    "card_played": Phrase("plays {card}", "ходит {card}"),
    "trick_taken": Phrase("takes the trick {cards}", "берёт взятку {cards}"),
    "round_scored": Phrase("round {round} is scored", "кон {round} записан"),
    "rounds_ran_out": Phrase("the last round is played", "сыгран последний кон"),
    "deals_ran_out": Phrase("the deals have run out", "сдачи закончились"),
}
