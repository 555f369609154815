import { h } from "./dom.js";
import { say } from "./i18n.js";
import { dateAndTime } from "./time.js";

/** @typedef {import("club-api").SanctionInForce} Sanction */

/** @type {Record<string, string>} */
const FORBIDDEN = {
  ban: say("You may not play", "Вам запрещено играть"),
  mute: say(
    "You may not talk, send afterwords or change your name",
    "Вам запрещено говорить за столом, писать послесловия и менять имя",
  ),
};

/** What calm mode keeps from a player whose `calm` is true. */
export const CALM = {
  phrases: say(
    "The club is in calm mode: for now, guests and newcomers have the ready phrases alone.",
    "В клубе спокойный режим: гостям и новичкам пока доступны только готовые фразы.",
  ),
  name: say(
    "The club is in calm mode: for now, guests and newcomers keep their present names.",
    "В клубе спокойный режим: гости и новички пока остаются под нынешними именами.",
  ),
};

/** @param {import("./session.js").Player | null} player */
export const banOf = (player) => player?.sanctions.find(({ kind }) => kind === "ban");

/**
 * What is forbidden, until when and why, with the way to an appeal.
 * @param {Sanction} sanction
 */
export function sanctionNote({ kind, reason, until }) {
  const end = until ? say(` until ${dateAndTime(until)}. `, ` до ${dateAndTime(until)}. `) : ". ";
  const appeal = h(
    "a",
    { href: "/me/complaints" },
    say("Details and appeal", "Подробности и апелляция"),
  );
  return h(
    "p",
    { class: "note bad users-text" },
    h("strong", {}, FORBIDDEN[kind], end),
    reason,
    " ",
    appeal,
  );
}
