/** Taking less of the talk, and complaining of it. */

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { load, toastError } from "../../core/feedback.js";
import { checkbox, segments } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { TALK } from "../../core/names.js";
import { complainButton } from "../complaint.js";
import { othersOf } from "../seats.js";

/**
 * @param {() => import("../types.js").Game} game
 * @param {(method: string, path: string, body?: object) => Promise<void>} change
 */
export function quietening(game, change) {
  const place = h("div", { class: "stack" });
  /** @type {typeof change} */
  const tryTo = (...call) =>
    change(...call).catch((error) => {
      toastError(error);
      return load(place, draw);
    });
  async function draw() {
    const [me, silenced] = await Promise.all([get("/me"), get("/me/silenced")]);
    const people = othersOf(game()).map(({ id, name }) =>
      checkbox(say(`Silence ${name}`, `Не читать: ${name}`), {
        checked: silenced.results.some((/** @type {any} */ { player }) => player.id === id),
        onchange: (/** @type {any} */ { target }) =>
          tryTo(target.checked ? "PUT" : "DELETE", `/me/silenced/${id}`),
      }),
    );
    const amount = segments({
      label: say("At every table, show me", "Показывать мне за любым столом"),
      name: "talk",
      choices: TALK,
      value: me.talk,
      onChange: (talk) => tryTo("PATCH", "/me", { talk }),
    });
    return [amount, ...people, complainButton(game())];
  }
  const fold = h(
    "details",
    { class: "small", ontoggle: () => fold.open && load(place, draw) },
    h("summary", {}, say("Silence, or complain", "Заглушить или пожаловаться")),
    place,
  );
  return fold;
}
