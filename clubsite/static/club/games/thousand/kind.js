import { figure, outOf, say } from "../../core/i18n.js";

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
    play: { label: say("Play with bots", "Играть с ботами"), wish: { bots: ["club", "club"] } },
    seek: { label: say("Find people", "Найти людей"), icon: "users" },
  },
  rating: say("The rating from games of three people.", "Рейтинг по партиям втроём, без ботов."),
  figures: (stats) => [
    [say("Best score", "Лучший счёт"), stats.best_score],
    [say("Rounds", "Сыграно конов"), stats.rounds],
    [say("Contracts made", "Выполнено заказов"), outOf(stats.contracts_made, stats.contracts)],
    [say("Best contract", "Лучший заказ"), stats.best_contract],
    [say("Marriages", "Марьяжи"), stats.marriages],
    [say("Bolts", "Болты"), stats.bolts],
  ],
  // The seat's own score comes first, as its name does in the row.
  tally: ({ scores }, seat) =>
    scores && [scores[seat], ...scores.toSpliced(seat, 1)].map(figure).join(" : "),
  load: () => import("./play.js"),
};
