import { medalsPanel } from "../tournaments/glimpses.js";
import { authorityPanel } from "./authority.js";
import { statisticsPanels } from "./statistics.js";

/**
 * What anyone may know of a player.
 * @param {import("../core/session.js").Player} player
 */
export const profile = (player) =>
  Promise.all([
    !player.is_bot && authorityPanel(player),
    medalsPanel(player.id),
    statisticsPanels(player.id),
  ]);
