/** The check of the fair deal, and what it found. */

import { get } from "../../core/api.js";
import { fill, h, icon } from "../../core/dom.js";
import { actionButton } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { recall } from "../../core/memory.js";
import { dateAndTime } from "../../core/time.js";
import { apiPath } from "../address.js";
import { audit } from "../fair/audit.js";
import { kind } from "../kind.js";

/** @import { Finding } from "../fair/audit.js" */

/** @type {Record<Finding["subject"], string>} */
const CLAIMS = {
  seed: say("The seed matches its published hash", "Хеш зерна совпадает с опубликованным"),
  promise: say(
    "This browser saw the same hash before the end",
    "Этот браузер видел тот же хеш до конца партии",
  ),
  entropy: say(
    "Your browser's randomness went into the shuffle",
    "Случайное число вашего браузера вошло в тасовку",
  ),
  seating: say("The seats follow from the seed", "Игроки рассажены по этому зерну"),
  deal: say("The cards follow from the seed", "Карты сданы по этому зерну"),
};

const UNTIL_THE_TOUR_ENDS = say(
  "Other tables have the same cards. The record, the review and this check open when the tour is over.",
  "У других столов те же карты. Запись, разбор и проверка сдачи откроются, когда закончится тур.",
);

const HOW = say(
  "Before the deal, the club published the hash of a secret seed. Your browser can now shuffle again from that seed and compare every card.",
  "До сдачи клуб опубликовал хеш тайного зерна. Теперь ваш браузер может сам перетасовать колоду по этому зерну и сверить каждую карту.",
);

/** @param {import("../types.js").Game} game */
export function fairDeal({ id, fair_deal: { seed, seed_hash, sealed_until } }) {
  const outcome = h("div", { class: "stack", role: "status" });
  const check = async () =>
    fill(
      outcome,
      report(audit((await get(apiPath("/record"))).events, recall(id), kind.checkDeal)),
    );
  const opens = dateAndTime(sealed_until ?? 0);
  return h(
    "section",
    { class: "panel stack fair-deal" },
    h("h2", {}, say("Fair deal", "Честная сдача")),
    seed
      ? [
          h("p", { class: "small" }, HOW),
          actionButton([icon("shield"), say("Check the deal", "Проверить сдачу")], check),
        ]
      : h(
          "p",
          {},
          !sealed_until
            ? UNTIL_THE_TOUR_ENDS
            : say(
                `The day's deal stays secret until ${opens}. The record, the review and this check open then.`,
                `Расклад дня остаётся в тайне до ${opens}. Тогда откроются запись, разбор и проверка сдачи.`,
              ),
        ),
    outcome,
    h(
      "details",
      { class: "small" },
      h("summary", {}, say("The hash and the seed", "Хеш и зерно")),
      h("p", {}, "SHA-256: ", h("code", {}, seed_hash)),
      seed && h("p", {}, say("Seed: ", "Зерно: "), h("code", {}, seed)),
    ),
  );
}

/** @param {Finding[]} findings */
function report(findings) {
  const lines = Object.entries(CLAIMS).flatMap(([subject, claim]) => {
    const checked = findings.filter((one) => one.subject === subject && one.verdict !== "chosen");
    return checked.length ? [line(claim, checked)] : [];
  });
  return [overall(findings), h("ul", { class: "findings small" }, lines)];
}

/** @param {Finding[]} findings */
function overall(findings) {
  /** @type {(tone: string, text: string) => HTMLElement} */
  const note = (tone, text) => h("p", { class: `note ${tone}` }, text);
  if (findings.some(({ verdict }) => verdict === "unsound")) {
    return note(
      "bad",
      say(
        "The check failed. Keep the record, and tell the club.",
        "Проверка не пройдена. Сохраните запись и сообщите клубу.",
      ),
    );
  }
  const chosen = findings.filter(({ verdict }) => verdict === "chosen").length;
  return chosen
    ? note(
        "warn",
        say(
          `This is a practice game. Deals chosen by its host, and not shuffled: ${chosen}.`,
          `Это учебная партия. Сдач, которые хозяин стола задал сам: ${chosen}.`,
        ),
      )
    : note("good", say("The deal was fair.", "Сдача была честной."));
}

/**
 * @param {string} claim
 * @param {Finding[]} checked
 */
function line(claim, checked) {
  const failed = checked.filter(({ verdict }) => verdict === "unsound");
  const deals = failed.map(({ deal }) => deal).join(", ");
  const detail = failed.length
    ? say(`: not in deal ${deals}`, `: нет, в сдаче ${deals}`)
    : say(` (deals checked: ${checked.length})`, ` (проверено сдач: ${checked.length})`);
  const text = checked[0].deal
    ? claim + detail
    : claim + (failed.length ? say(": no", ": нет") : "");
  return h(
    "li",
    { class: failed.length ? "loss" : "gain" },
    icon(failed.length ? "close" : "check"),
    text,
  );
}
