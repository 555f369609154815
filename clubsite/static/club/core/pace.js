/** A player's wishes about pace. The club keeps them, so they hold on every device. */

import { request } from "./api.js";
import { toastError } from "./feedback.js";
import { checkbox, segments } from "./forms.js";
import { say } from "./i18n.js";
import { remember } from "./session.js";

/** @import { Player } from "./session.js" */

export const FORCED = {
  title: say("Make my forced moves for me", "Делать за меня вынужденные ходы"),
  help: say(
    "The club plays your only legal card, or your lone pass. Among people it first waits a little, but a watchful rival may still guess that you had no choice.",
    "Клуб сам кладёт единственную возможную карту и пасует, когда иначе нельзя. В игре с людьми он немного выжидает, но внимательный соперник может догадаться, что выбора у вас не было.",
  ),
};

/** @param {{play_forced: boolean} | {bot_speed: string}} wish */
export const savePace = async (wish) => remember(await request("PATCH", "/me", wish));

/** @param {Player} me */
export function forcedSwitch(me) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const play_forced = target.checked;
    savePace({ play_forced }).catch((error) => {
      target.checked = !play_forced;
      toastError(error);
    });
  }
  const attributes = { name: "play_forced", "data-key": "forced", checked: me.play_forced };
  return checkbox(FORCED.title, { ...attributes, onchange }, FORCED.help);
}

/** @param {Player} me */
export function botSpeedSwitch(me) {
  /** @type {string} */
  let saved = me.bot_speed;
  /** @param {string} bot_speed */
  const onChange = (bot_speed) =>
    savePace({ bot_speed }).then(
      () => (saved = bot_speed),
      (error) => {
        for (const input of element.querySelectorAll("input"))
          input.checked = input.value === saved;
        toastError(error);
      },
    );
  const element = segments({
    label: say(
      "Bots' speed, when I play with them alone",
      "Скорость ботов, когда за столом только они",
    ),
    name: "bot_speed",
    choices: {
      slow: say("Slow", "Неспешно"),
      normal: say("Usual", "Обычно"),
      fast: say("Fast", "Быстро"),
      instant: say("At once", "Сразу"),
    },
    value: saved,
    onChange,
  });
  return element;
}
