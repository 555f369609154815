/** A holiday from games by days. */

import { get, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton, field, form } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { dateAndTime, secondsFromNow } from "../core/time.js";

const DAY_SECONDS = 86_400;
const MEANING = say(
  "On holiday, your clocks in games by days stand still. A move of your own in one of them ends it.",
  "В отпуске ваши часы в партиях по переписке стоят. Любой ваш ход в такой партии его заканчивает.",
);

/** @param {import("../core/session.js").Player} me */
export async function holiday(me) {
  const about = h("p", { class: "small muted" }, MEANING);
  if (me.guest)
    return [about, h("p", {}, say("Holidays are for members.", "Отпуск бывает у членов клуба."))];
  const place = h("div", { class: "stack" });
  /** @type {() => Promise<void>} */
  const refresh = () => load(place, async () => standing(await get("/me/holiday"), refresh));
  await refresh();
  return [about, place];
}

/**
 * @param {{until: string | null, days_left: number}} state
 * @param {() => Promise<void>} refresh
 */
function standing({ until, days_left }, refresh) {
  const days = count(days_left, ["day", "days"], ["день", "дня", "дней"]);
  const left = say(`Left for this year: ${days}.`, `Осталось на год: ${days}.`);
  if (until) {
    const end = dateAndTime(until);
    return [
      h(
        "p",
        { class: "note good", role: "status" },
        say(`You are on holiday until ${end}. `, `Вы в отпуске до ${end}. `),
        left,
      ),
      actionButton(say("Come back now", "Вернуться сейчас"), () =>
        request("DELETE", "/me/holiday").then(refresh),
      ),
    ];
  }
  if (!days_left) return h("p", {}, left);
  /** @param {Record<string, string>} values */
  const send = ({ length }) =>
    request("PUT", "/me/holiday", { until: secondsFromNow(Number(length) * DAY_SECONDS) }).then(
      refresh,
    );
  const input = h("input", {
    name: "length",
    type: "number",
    min: 1,
    max: days_left,
    required: true,
  });
  return form(
    { submit: say("Go on holiday", "Уйти в отпуск"), send },
    field(say("For how many days", "На сколько дней"), input, left),
  );
}
