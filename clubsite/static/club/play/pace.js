/** The player's pace at this table: its switches, the offer of forced moves, and pictures' holds. */

import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { explain } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { botSpeedSwitch, FORCED, forcedSwitch, savePace } from "../core/pace.js";
import { prefer, preference } from "../core/preferences.js";
import { currentPlayer, onPlayer } from "../core/session.js";
import { peopleOf } from "./seats.js";

/** @import { Frame, Game } from "./types.js" */

/** @type {Record<string, number>} */
const HOLDS = { slow: 1.3, normal: 1, fast: 0.6, instant: 0.35 };

/** @type {import("../core/session.js").Player | null} */
let me = null;
export const playerKnown = currentPlayer().then((player) => void (me = player), explain);
onPlayer((player) => (me = player));

/** @param {Game} game */
const isAloneWithBots = (game) => game.you !== null && peopleOf(game).length === 1;

/**
 * Quick bots would gain nothing while each trick lay on the table for as long.
 * @param {Frame} frame
 */
export function atMyPace(frame) {
  const share = me && isAloneWithBots(frame.game) ? HOLDS[me.bot_speed] : 1;
  return { ...frame, hold: (frame.hold ?? 0) * share };
}

/** @param {Game} game */
export function paceSwitches(game) {
  const element = h("div", { class: "stack" });
  const draw = () =>
    fill(element, me && [forcedSwitch(me), isAloneWithBots(game) && botSpeedSwitch(me)]);
  onPlayer(() => element.contains(document.activeElement) || draw());
  draw();
  return element;
}

/**
 * For a turn with no choice. Only a player's first game with such a turn makes the offer.
 * @param {Game} game
 */
export function forcedOffer(game) {
  if (!me || me.play_forced) return null;
  const here = `${tagOf(me)}-${tagOf(game)}`;
  if (!preference("offered").startsWith(`${tagOf(me)}-`)) prefer("offered", here);
  const label = say("Make such moves for me", "Делать такие ходы за меня");
  return (
    preference("offered") === here &&
    h(
      "button",
      { class: "button quiet small", "data-key": "forced", onclick: explainForced },
      label,
    )
  );
}

/** Enough of an id to tell it from the last, in a form that the club keeps a cookie in. */
const tagOf = (/** @type {{id: string}} */ { id }) =>
  id
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .slice(0, 8);

function explainForced() {
  const accept = async () => (await savePace({ play_forced: true }), dialog.close());
  const dialog = openDialog(
    FORCED.title,
    h("p", {}, FORCED.help),
    actionButton(say("Turn it on", "Включить"), accept, { class: "button primary" }),
  );
}
