/** Another player's page. */

import { get, request } from "../core/api.js";
import { byId, h, setTitle } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { banOf } from "../core/sanction.js";
import { currentPlayer, ensurePlayer } from "../core/session.js";
import { kinds } from "../games/registry.js";
import { challengeButton, presenceBadge } from "../people/companions.js";
import { complaintButton } from "../people/complaint.js";
import { blockButton, isBlocked } from "./blocks.js";
import { finishedRow } from "./games.js";
import { identity } from "./identity.js";
import { profile } from "./profile.js";

/** @import { Player } from "../core/session.js" */
/** @import { ListedGame } from "../lobby/game-row.js" */

const place = byId("player");
const draw = () => load(place, page);

draw();

async function page() {
  const [player, me] = await Promise.all([get(`/players/${place.dataset.id}`), currentPlayer()]);
  setTitle(player.name);
  const [buttons, record, games, panels] = await Promise.all([
    actions(player, me),
    me && me.id !== player.id && headToHead(me, player),
    playedGames(player),
    profile(player),
  ]);
  return [identity(player), buttons, record, ...panels, games];
}

/**
 * @param {Player} player
 * @param {Player | null} me
 */
async function actions(player, me) {
  if (player.deleted) return null;
  if (player.id === me?.id) {
    return h(
      "div",
      { class: "row" },
      h("a", { class: "button small", href: "/me" }, say("My page", "Моя страница")),
    );
  }
  const [presence, blocked] = await Promise.all([
    get(`/players/${player.id}/presence`),
    Boolean(me) && isBlocked(player),
  ]);
  async function befriend() {
    await ensurePlayer();
    await request(presence.friend ? "DELETE" : "PUT", `/me/friends/${player.id}`);
    presence.friend = !presence.friend;
    friendButton.textContent = friendLabel();
  }
  const friendLabel = () =>
    presence.friend
      ? say("Remove from friends", "Убрать из друзей")
      : say("Add to friends", "В друзья");
  const friendButton = actionButton(friendLabel(), befriend, { class: "button small" });
  return h(
    "div",
    { class: "row" },
    !blocked && !banOf(me) && presence.takes_challenges && challengeButton(player, "primary"),
    !blocked && friendButton,
    me && blockButton(player, blocked, draw),
    complaintButton({ accused: [player] }),
    presenceBadge(presence),
  );
}

/** @type {(me: Player, player: Player) => Promise<HTMLElement | false>} */
async function headToHead(me, player) {
  const counts = await get(`/players/${me.id}/versus/${player.id}`);
  const rows = Object.entries(kinds).flatMap(([kind, { title }]) => {
    const { games, ahead, behind } = counts[kind];
    const played = count(games, ["game", "games"], ["партия", "партии", "партий"]);
    const figures = say(
      `${played}: you ahead in ${ahead}, behind in ${behind}`,
      `${played}: вы выше в ${ahead}, ниже в ${behind}`,
    );
    return games ? [h("p", {}, h("b", {}, title), `. ${figures}`)] : [];
  });
  return (
    rows.length > 0 &&
    h("section", { class: "panel stack" }, h("h2", {}, say("Between you", "Ваши встречи")), rows)
  );
}

/** @param {Player} player */
async function playedGames({ id }) {
  const games = await get(`/players/${id}/games`);
  /** @param {ListedGame} game */
  const row = (game) =>
    finishedRow(
      game,
      game.seats.findIndex((seat) => seat.player?.id === id),
    );
  return (
    games.results.length > 0 &&
    h("section", { class: "panel" }, h("h2", {}, say("Games", "Партии")), pagedList(games, row))
  );
}
