/** The form for a new table. */

import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { checkbox, field, form, segments } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { createTable } from "../core/seating.js";
import { kinds } from "../games/registry.js";
import { around, everybody } from "../people/around.js";
import { gameOptions } from "./house-rules.js";
import { rulesChooser } from "./rules-chooser.js";
import { seatsChooser } from "./seats-chooser.js";

/** @import { NameTag } from "../core/people.js" */

/** @param {NameTag} [guest] Somebody to keep a seat for. */
export async function openNewTable(guest) {
  const [games, known] = await Promise.all([gameOptions(), around()]);
  const others = everybody(known).flatMap(({ player }) => (player.id === guest?.id ? [] : player));
  const people = guest ? [guest, ...others] : others;
  const forms = Object.fromEntries(
    games.map((game) => [game.kind, tableForm(game, people, guest)]),
  );
  const place = h("div", {}, forms[games[0].kind]);
  const kindSwitch = segments({
    label: say("Game", "Игра"),
    name: "kind",
    choices: Object.fromEntries(games.map(({ kind, title }) => [kind, title[language]])),
    value: games[0].kind,
    onChange: (kind) => fill(place, forms[kind]),
  });
  openDialog(say("New table", "Новый стол"), kindSwitch, place).classList.add("wide");
}

/**
 * @param {import("./house-rules.js").GameOptions} game
 * @param {NameTag[]} people
 * @param {NameTag} [guest]
 */
function tableForm(game, people, guest) {
  const rules = rulesChooser(game, kinds[game.kind].upFront ?? {});
  const seats = seatsChooser(game.seats, people, guest, rules.setSeats);

  /** @param {Record<string, string>} values */
  const send = (values) =>
    createTable({
      kind: game.kind,
      ...seats.chosen(),
      options: rules.chosen(),
      private: "private" in values,
      hints: "hints" in values,
      members_only: "members_only" in values,
      min_authority: values.min_authority ? Number(values.min_authority) : undefined,
      setup: kinds[game.kind].setup?.read(values),
    });

  const element = form(
    { submit: say("Set the table", "Создать стол"), send },
    seats.element,
    checkbox(
      say("By invitation only", "Только по приглашению"),
      { name: "private", checked: Boolean(guest) },
      say(
        "You get a link for your friends. Nobody else sees the game.",
        "Вы получите ссылку для друзей. Остальные партию не увидят.",
      ),
    ),
    checkbox(
      say("With hints", "С подсказками"),
      { name: "hints" },
      say(
        "A practice game: it moves no rating or Authority.",
        "Учебная партия: рейтинг и Авторитет не меняются.",
      ),
    ),
    rules.element,
    rareChoices(game.kind),
  );
  element.classList.add("new-table");
  return element;
}

/** @param {string} kind */
function rareChoices(kind) {
  const leastAuthority = field(
    say("Least Authority to sit down", "Минимальный Авторитет игроков"),
    h("input", { name: "min_authority", type: "number", step: 1 }),
    say("Leave it empty to let everybody in.", "Оставьте пустым, чтобы пускать всех."),
  );
  const noGuests = checkbox(say("Members only: no guests", "Только члены клуба, без гостей"), {
    name: "members_only",
  });
  const fields = h(
    "div",
    { class: "stack" },
    noGuests,
    leastAuthority,
    kinds[kind].setup?.fields(),
  );
  return h("details", { class: "fold" }, h("summary", {}, say("More", "Ещё")), fields);
}
