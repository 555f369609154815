/** The ways to complain from a game's page: of a player, an afterword, or a line of talk. */

import { icon } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { complaintButton, openComplaint } from "../people/complaint.js";
import { othersOf, peopleOf } from "./seats.js";

/** @import { Game } from "./types.js" */

/**
 * Whoever has no seat complains of a name, as they would from the player's page.
 * @param {Game} game
 * @param {import("./finish/afterwords.js").Afterword} [afterword]
 */
export function complainButton(game, afterword) {
  if (game.you === null) return complaintButton({ accused: peopleOf(game) });
  return complaintButton({
    ...circumstances(game),
    accused: afterword ? [afterword.from] : othersOf(game),
    about: { game: game.id, afterword: afterword?.id },
    words: afterword?.text,
  });
}

/**
 * @param {() => Game} game
 * @param {import("./talk/lines.js").Line} line
 */
export function lineFlag(game, { id, from, text }) {
  const label = say("Complain of this line", "Пожаловаться на реплику");
  const subject = { accused: [from], about: { game: game().id, line: id }, words: text };
  return actionButton(icon("flag"), () => openComplaint({ ...circumstances(game()), ...subject }), {
    class: "button quiet flag",
    "aria-label": label,
    title: label,
  });
}

/** @param {Game} game */
const circumstances = (game) => ({
  isGuessable: peopleOf(game).length <= 2,
  isSeated: game.status !== "finished",
});
