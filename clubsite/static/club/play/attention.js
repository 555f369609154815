/** Calls the player to the table: by the tab's title, and by a chime if they want one. */

import { URGENT_SECONDS } from "../core/countdown.js";
import { setTitle } from "../core/dom.js";
import { announce } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { wantsSound } from "../core/preferences.js";
import { secondsUntil } from "../core/time.js";
import { kind } from "./kind.js";

const YOUR_TURN = say("Your turn", "Ваш ход");

/** @type {AudioContext | undefined} */
let audio;
let wasMyTurn = false;
let warning = 0;

/** @param {import("./types.js").Game} game */
export function callPlayer(game) {
  const isMyTurn = game.legal.length > 0 && !game.forced_move;
  const isWaitedFor = isMyTurn && game.seats.length > 1;
  setTitle((isWaitedFor ? `● ${YOUR_TURN} · ` : "") + kind.title);
  if (isWaitedFor && !wasMyTurn) {
    announce(YOUR_TURN);
    turnChime();
  }
  wasMyTurn = isMyTurn;

  clearTimeout(warning);
  const deadline = game.you !== null && game.pace === "live" && game.seats[game.you].deadline;
  const untilUrgent = deadline ? secondsUntil(deadline) - URGENT_SECONDS : 0;
  if (untilUrgent > 0) warning = setTimeout(warn, untilUrgent * 1000);
}

function warn() {
  announce(say("Your time is running out", "Ваше время на исходе"));
  chime(440, 440, 440);
}

export const turnChime = () => chime(660, 880);

/** @param {number[]} pitches */
function chime(...pitches) {
  // A browser keeps a page silent until it has been touched, and would save the notes for then.
  if (!wantsSound() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.12;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}
