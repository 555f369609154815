/** Saying something: a ready phrase, or words of one's own. */

import { h } from "../../core/dom.js";
import { dropDraft, withDraft } from "../../core/drafts.js";
import { actionButton, form } from "../../core/forms.js";
import { randomHex } from "../../core/hex.js";
import { say } from "../../core/i18n.js";
import { CALM, sanctionNote } from "../../core/sanction.js";
import { gameId } from "../address.js";

const LONGEST = 200;
const DRAFT = `talk:${gameId}`;
const DOUBLE_TAP_MS = 1_000;

/**
 * @param {import("../../core/session.js").Player} me
 * @param {{phrase: string, text: string}[]} phrases
 * @param {boolean} mayType
 * @param {(words: {text?: string, phrase?: string, key: string}) => Promise<void>} send
 */
export function composer(me, phrases, mayType, send) {
  if (me.sanctions.length) return sanctionNote(me.sanctions[0]);
  let last = { words: "", key: "", until: 0 };
  /**
   * The same words keep their key until they are answered, and a moment more, so that neither a
   * second try nor a second tap says them twice.
   * @param {{text?: string, phrase?: string}} words
   */
  async function sayOnce(words) {
    const isAgain = last.words === JSON.stringify(words) && performance.now() < last.until;
    last = { words: JSON.stringify(words), key: isAgain ? last.key : randomHex(), until: Infinity };
    await send({ ...words, key: last.key });
    last.until = performance.now() + DOUBLE_TAP_MS;
  }
  const ready = phrases.map(({ phrase, text }) =>
    actionButton(text, () => sayOnce({ phrase }), { class: "button small" }),
  );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row phrases", role: "group", "aria-label": say("Ready phrases", "Готовые фразы") },
      ready,
    ),
    mayType ? ownWords(sayOnce) : whyPhrasesOnly(me),
  );
}

/** @param {import("../../core/session.js").Player} me */
function whyPhrasesOnly({ calm, guest }) {
  const register = [
    h("a", { href: "/register" }, say("Register", "Зарегистрируйтесь")),
    say(" to write your own words.", ", чтобы писать своими словами."),
  ];
  return h("p", { class: "small muted" }, calm || !guest ? CALM.phrases : register);
}

/** @param {(words: {text: string}) => Promise<void>} sayOnce */
function ownWords(sayOnce) {
  const label = say("Your words to the table", "Ваши слова за столом");
  const input = h("input", {
    name: "text",
    maxlength: LONGEST,
    required: true,
    autocomplete: "off",
    "aria-label": label,
  });
  /** @param {Record<string, string>} values */
  async function send({ text }) {
    await sayOnce({ text });
    if (input.value !== text) return; // The next line is being typed already.
    input.value = "";
    dropDraft(DRAFT);
  }
  return form({ submit: say("Say", "Сказать"), send }, withDraft(input, DRAFT));
}
