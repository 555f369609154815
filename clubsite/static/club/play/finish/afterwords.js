/** «Послесловие»: a word to each of the others after the game. */

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { dropDraft, withDraft } from "../../core/drafts.js";
import { load } from "../../core/feedback.js";
import { actionButton, field, form } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { playerLink, shownName } from "../../core/people.js";
import { CALM, sanctionNote } from "../../core/sanction.js";
import { currentPlayer } from "../../core/session.js";
import { Region } from "../../core/region.js";
import { gameId } from "../address.js";
import { complainButton } from "../complaint.js";
import { keepFresh } from "./freshness.js";

/** @import { Game, Person } from "../types.js" */
/** @typedef {import("club-api").Afterword} Afterword */
/** @typedef {import("club-api").ReadyPhrase} Phrase */

const LONGEST = 280;
const DRAFT = `afterword:${gameId}`;

/** @param {Game} game */
export function afterwords(game) {
  const path = `/games/${game.id}/afterwords`;
  const said = new Region(h("div", { "aria-live": "polite" }));
  const writing = new Region(h("div"));
  const title = h("h2", { tabindex: -1 }, say("Afterword", "Послесловие"));
  const place = h("div", { class: "stack" });
  /** @type {Phrase[]} */
  let phrases = [];

  async function refresh() {
    /** @type {{results: Afterword[], may_send_to: Person[]}} */
    const { results, may_send_to } = await get(path);
    const nothing =
      !may_send_to.length &&
      h("p", { class: "muted" }, say("Nothing was said.", "Никто ничего не сказал."));
    said.show(results, () =>
      results.length
        ? h(
            "ul",
            { class: "afterwords" },
            results.map((one) => line(game, one, refresh)),
          )
        : nothing,
    );
    const me = await currentPlayer();
    const sanction = me?.sanctions[0];
    // By id, so that a partner's new name does not wipe what is being written to them.
    for (const one of may_send_to)
      writing.element.querySelector(`[value="${one.id}"]`)?.replaceChildren(shownName(one));
    writing.show(
      may_send_to.map(({ id }) => id),
      () =>
        may_send_to.length > 0 &&
        (sanction
          ? sanctionNote(sanction)
          : composer(may_send_to, phrases, send, me?.calm ?? false)),
    );
  }

  /** @param {object} afterword */
  async function send(afterword) {
    await post(path, afterword);
    dropDraft(DRAFT);
    await refresh();
    title.focus({ preventScroll: true });
  }

  load(place, async () => {
    phrases = (await get("/afterword-phrases")).results;
    await refresh();
    keepFresh(refresh);
    return [said.element, writing.element];
  });
  return h("section", { class: "panel stack" }, title, place);
}

/**
 * @param {Game} game
 * @param {Afterword} afterword
 * @param {() => Promise<void>} refresh
 */
function line(game, afterword, refresh) {
  const { id, from, to, text, hidden } = afterword;
  const me = game.seats[game.you ?? 0].player?.id;
  const toggle = () => post(`/afterwords/${id}/${hidden ? "unhide" : "hide"}`).then(refresh);
  return h(
    "li",
    {},
    h("small", { class: "muted" }, playerLink(from), " → ", playerLink(to)),
    hidden
      ? h(
          "p",
          { class: "muted" },
          say("You have hidden this afterword.", "Вы скрыли это послесловие."),
        )
      : h("p", { class: "users-text" }, text),
    h(
      "div",
      { class: "row end" },
      to.id === me &&
        actionButton(hidden ? say("Show", "Показать") : say("Hide", "Скрыть"), toggle, {
          class: "button quiet small",
          "data-key": id,
        }),
      from.id !== me && complainButton(game, afterword),
    ),
  );
}

/**
 * @param {Person[]} receivers
 * @param {Phrase[]} phrases
 * @param {(afterword: object) => Promise<void>} send
 * @param {boolean} isCalm
 */
function composer(receivers, phrases, send, isCalm) {
  const words = withDraft(
    h("textarea", { name: "text", maxlength: LONGEST, required: true, rows: 2, readonly: isCalm }),
    DRAFT,
  );
  const ready = phrases.map(({ text }) =>
    h(
      "button",
      { type: "button", class: "button small", onclick: () => (words.value = text) },
      text,
    ),
  );

  /** A ready phrase goes by its name, so that each reads it in their own language. */
  const sendWords = (/** @type {Record<string, string>} */ { to, text }) => {
    const phrase = phrases.find((one) => one.text === text)?.phrase;
    return send(phrase ? { to, phrase } : { to, text });
  };
  return form(
    { submit: say("Send", "Отправить"), send: sendWords },
    field(
      say("To", "Кому"),
      h(
        "select",
        { name: "to" },
        receivers.map((one) => h("option", { value: one.id }, shownName(one))),
      ),
    ),
    h(
      "div",
      { class: "row phrases", role: "group", "aria-label": say("Ready phrases", "Готовые фразы") },
      ready,
    ),
    field(say("Your words", "Ваши слова"), words, isCalm && CALM.phrases),
  );
}
