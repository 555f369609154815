/** The lobby's three lists. */

import { shownPlayer } from "../core/api.js";
import { countdown } from "../core/countdown.js";
import { byId, fill, h, icon } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { recall } from "../core/memory.js";
import { nameElement } from "../core/people.js";
import { goToGame, takeSeat } from "../core/seating.js";
import { kinds } from "../games/registry.js";
import { answerButtons } from "../shell/calls.js";
import { gameRow, houseRulesFold } from "./game-row.js";

/** @import { ListedGame } from "./game-row.js" */
/** @typedef {Record<"invited" | "mine" | "open" | "watch", ListedGame[]>} Lobby */

const TITLE = document.title;

const showMine = liveList(byId("mine"), myRow, 6);
const showOpen = liveList(
  byId("open"),
  openRow,
  4,
  say(
    "Nobody is waiting just now. Set a table, and people will come.",
    "Пока никто не ждёт. Создайте стол, и к вам подсядут.",
  ),
);
const showWatch = liveList(byId("watch"), watchRow, 3);

/** @param {Lobby} lobby */
export function showLobby({ invited, mine, open, watch }) {
  byId("my-games").hidden = !mine.length && !invited.length;
  showMine([...invited, ...mine]);
  showOpen(open.filter(({ id }) => !shownPlayer || recall(id).removed !== shownPlayer));
  byId("others-games").hidden = !watch.length;
  showWatch(watch);
  const due = mine.filter((game) => game.your_turn && game.deadline);
  document.title = due.length ? `(${due.length}) ${TITLE}` : TITLE;
  due.sort((a, b) => Date.parse(`${a.deadline}`) - Date.parse(`${b.deadline}`));
  summon(due[0] ?? mine.find(({ status, pace }) => status === "waiting" && pace === "live"));
}

/**
 * On a phone my games are below the first screen, where a clock would run out unseen.
 * @param {ListedGame} [game]
 */
function summon(game) {
  const link = byId("summons");
  link.hidden = !game;
  if (!game) return;
  link.setAttribute("href", `/g/${game.id}`);
  if (game.status === "waiting" || !game.deadline)
    return fill(
      link,
      h("u", {}, say("Your table is waiting for players", "Ваш стол ждёт игроков")),
    );
  fill(link, [
    h("u", {}, say("The table is waiting for you", "За столом ждут вашего хода")),
    h("span", {}, icon("clock"), " ", countdown(game.deadline)),
  ]);
}

/**
 * Rows that have not changed stay where they are, with their focus and their open folds.
 * @param {HTMLElement} place
 * @param {(game: ListedGame) => HTMLElement} draw
 * @param {number} few How many it shows until it is asked for all.
 * @param {string} [whenEmpty]
 */
function liveList(place, draw, few, whenEmpty) {
  const list = h("ul", { class: "items" });
  let most = few;
  const more = h("button", { class: "button quiet small show-all", onclick: unfold });
  function unfold() {
    most = Infinity;
    fold();
    list.children[few]?.querySelector("a")?.focus({ preventScroll: true });
  }
  function fold() {
    [...list.children].forEach((row, index) => row.toggleAttribute("hidden", index >= most));
    more.hidden = list.childElementCount <= most;
    fill(more, say("Show all", "Показать все"), ` (${list.childElementCount})`);
  }
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  return (/** @type {ListedGame[]} */ games) => {
    const before = rows;
    rows = new Map();
    for (const game of games) {
      const key = JSON.stringify(
        game.you === null ? [game.id, game.seats.map((seat) => seat.player), game.status] : game,
      );
      rows.set(key, before.get(key) ?? draw(game));
    }
    for (const [key, row] of before) if (!rows.has(key)) row.remove();
    [...rows.values()].forEach((row, index) => {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    fold();
    if (!games.length) fill(place, h("p", { class: "empty" }, whenEmpty));
    else if (!list.isConnected) fill(place, list, more);
  };
}

/** @param {ListedGame} game */
function myRow(game) {
  if (game.you === null) {
    const standing = h("span", { class: "badge warn" }, say("a challenge", "вызов"));
    const more = [houseRulesFold(game), h("div", { class: "row answers" }, answerButtons(game))];
    return gameRow(game, { standing, more, action: null });
  }
  if (game.seats[game.you].left) return leftRow(game);
  const label = game.your_turn ? say("Play", "Ходить") : say("Open", "Открыть");
  const action = h(
    "a",
    { class: `button small ${game.your_turn ? "primary" : ""}`, href: `/g/${game.id}` },
    label,
  );
  return gameRow(game, { standing: myStanding(game), action });
}

/** @param {ListedGame} game */
function leftRow(game) {
  const open = h("a", { class: "button small", href: `/g/${game.id}` }, say("Open", "Открыть"));
  if (kinds[game.kind].hasOwnBoards) {
    const standing = h(
      "span",
      { class: "badge" },
      say("your board has ended", "ваш пасьянс окончен"),
    );
    return gameRow(game, { standing, action: open });
  }
  const stake = game.practice
    ? say("You can take the seat back until the end.", "До конца партии место можно вернуть.")
    : say(
        "Come back before the end, or you lose the game and may lose Authority.",
        "Вернитесь до конца партии, иначе она будет проиграна и может стоить Авторитета.",
      );
  return gameRow(game, {
    standing: h("span", { class: "badge bad" }, say("a bot plays for you", "за вас играет бот")),
    more: h("p", { class: "small" }, stake),
    action: open,
  });
}

/** @param {ListedGame} game */
function myStanding(game) {
  if (game.status === "waiting") return freeSeats(game);
  if (game.your_turn) {
    const left = game.deadline && [icon("clock"), countdown(game.deadline)];
    return h("span", { class: "badge warn" }, say("your turn", "ваш ход"), left);
  }
  const mover = game.seats[game.to_act[0]];
  const name = !mover?.left && mover?.player?.name;
  const text = name
    ? say([nameElement(name), " to play"], ["ходит ", nameElement(name)])
    : say("their turn", "ход соперника");
  return h("span", { class: "badge" }, text);
}

/** @param {ListedGame} game */
function openRow(game) {
  const sit = () => takeSeat(game.id).then(() => goToGame(game.id));
  const action = actionButton(say("Take a seat", "Сесть"), sit, { class: "button small" });
  return gameRow(game, { standing: freeSeats(game), more: houseRulesFold(game), action });
}

/** @param {ListedGame} game */
function watchRow(game) {
  const action = h("a", { class: "button small", href: `/g/${game.id}` }, say("Watch", "Смотреть"));
  return gameRow(game, { action });
}

/** @param {ListedGame} game */
function freeSeats({ seats }) {
  const free = seats.filter(({ player, bot, invited }) => !player && !bot && !invited).length;
  if (!free) return h("span", { class: "badge" }, say("awaiting an answer", "ждём ответа"));
  return h(
    "span",
    { class: "badge good" },
    say("", "свободно "),
    count(free, ["seat free", "seats free"], ["место", "места", "мест"]),
  );
}
