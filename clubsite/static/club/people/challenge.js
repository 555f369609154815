/** The short way to a game with one person. The form for a new table has the rest. */

import { get } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { actionButton, form, segments } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { PACES } from "../core/names.js";
import { botLevel } from "../core/preferences.js";
import { createTable } from "../core/seating.js";
import { kinds } from "../games/registry.js";
import { gameOptions } from "../lobby/house-rules.js";
import { openNewTable } from "../lobby/new-table.js";

const A_PROGRAM = say(
  "This is a program. A game with it moves no rating or Authority of yours.",
  "Это программа. Игра с ней не меняет ни ваш рейтинг, ни Авторитет.",
);

/** @param {import("../core/people.js").NameTag} player */
export async function openChallenge(player) {
  const [presence, all] = await Promise.all([get(`/players/${player.id}/presence`), gameOptions()]);
  if (!presence.takes_challenges) {
    const words = say("is not taking challenges", "сейчас не принимает вызовы");
    return toast(`${player.name} ${words}`, "warn");
  }
  const games = all.filter(({ seats }) => Math.max(...seats) > 1);
  const others = h("div");
  /** @param {string} kind */
  const seatsOf = (kind) => games.find((game) => game.kind === kind)?.seats.find((n) => n > 1) ?? 2;
  /** @param {string} kind */
  function askOfOtherSeats(kind) {
    const choices = {
      bot: say("A bot", "Бот"),
      open: say("Anybody", "Любой"),
      ...(games.find((game) => game.kind === kind)?.seats.includes(2) && {
        nobody: say("Nobody", "Никто"),
      }),
    };
    const label = say("The third player", "Третий игрок");
    fill(others, seatsOf(kind) > 2 && segments({ label, name: "rest", choices, value: "bot" }));
  }
  /** @param {Record<string, string>} values */
  async function send({ kind, pace, rest }) {
    const seats = rest === "nobody" ? 2 : seatsOf(kind);
    const bots = rest === "bot" ? Array(seats - 2).fill(botLevel()) : [];
    const { options } = kinds[kind].offer.play.wish;
    await createTable({
      kind,
      pace,
      seats,
      bots,
      options,
      invited: [player.id],
      private: rest !== "open",
    });
  }
  askOfOtherSeats(games[0].kind);
  const more = () => (dialog.close(), openNewTable(player));
  const dialog = openDialog(
    say(`Challenge ${player.name}`, `Позвать: ${player.name}`),
    player.is_bot && h("p", { class: "note" }, A_PROGRAM),
    form(
      { submit: say("Send the challenge", "Позвать за стол"), send },
      segments({
        label: say("Game", "Игра"),
        name: "kind",
        choices: Object.fromEntries(games.map(({ kind, title }) => [kind, title[language]])),
        value: games[0].kind,
        onChange: askOfOtherSeats,
      }),
      segments({
        label: say("Pace", "Темп"),
        name: "pace",
        choices: { live: PACES.live, async: PACES.async },
        value: "live",
      }),
      others,
    ),
    actionButton(say("More choices", "Больше настроек"), more, { class: "button quiet small" }),
  );
}
