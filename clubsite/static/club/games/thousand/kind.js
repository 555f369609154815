import { figure, outOf, say } from "../../core/i18n.js";
import { ratingText } from "../../core/names.js";

/** @type {import("../types.js").Kind} */
export const thousand = {
  title: say("Thousand", "Тысяча"),
  mark: "1000",
  felt: "green",
  offer: {
    pitch: say(
      "Bid, declare marriages and hold on to the barrel.",
      "Торгуйтесь, объявляйте марьяжи и держитесь на бочке.",
    ),
    cards: ["AH", "TH", "KH", "QH"],
    play: {
      label: say("Play with bots", "Играть с ботами"),
      wish: { options: { claim: true } },
      bots: 2,
    },
    seek: { label: say("Find people", "Найти людей"), icon: "users", seats: [3, 2] },
  },
  upFront: {
    rounds: { label: (rounds) => (rounds ? `${rounds}` : say("To 1000", "До 1000")) },
    claim: { ticked: true },
  },
  ratings: [
    {
      title: say("Thousand", "Тысяча"),
      about: say("The rating from games of three people.", "Рейтинг по партиям втроём, без ботов."),
    },
    {
      title: say("Thousand for two", "Тысяча вдвоём"),
      about: say("The rating from games of two people.", "Рейтинг по партиям один на один."),
      ladder: "for_two",
    },
  ],
  figures: (stats) => [
    [
      say("Rating for two", "Рейтинг вдвоём"),
      stats.rating_for_two && ratingText(stats.rating_for_two),
    ],
    [
      say("Rating among bots", "Рейтинг среди ботов"),
      stats.rating_among_bots ? ratingText(stats.rating_among_bots) : null,
    ],
    [say("Best score", "Лучший счёт"), stats.best_score],
    [say("Rounds", "Сыграно конов"), stats.rounds],
    [say("Contracts made", "Выполнено заказов"), outOf(stats.contracts_made, stats.contracts)],
    [say("Best contract", "Лучший заказ"), stats.best_contract],
    [say("Marriages", "Марьяжи"), stats.marriages],
    [say("Bolts", "Болты"), stats.bolts],
    [
      say("Wins against novice bots", "Побед над ботами-новичками"),
      stats.wins_against_novice || null,
    ],
    [say("Wins against club bots", "Побед над клубными ботами"), stats.wins_against_club || null],
    [
      say("Wins against master bots", "Побед над ботами-мастерами"),
      stats.wins_against_master || null,
    ],
  ],
  // The seat's own score comes first, as its name does in the row.
  tally: ({ scores }, seat) =>
    scores && [scores[seat], ...scores.toSpliced(seat, 1)].map(figure).join(" : "),
  load: () => import("./play.js"),
};
