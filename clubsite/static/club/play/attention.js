/** Calls the player to the table: by the tab's title, and by a chime if they want one. */

import { announce } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { KINDS } from "../core/names.js";
import { wantsSound } from "../core/preferences.js";
import { secondsLeft, URGENT_SECONDS } from "./countdown.js";

const CLUB = document.title.split(" · ").at(-1);
const YOUR_TURN = say("Your turn", "Ваш ход");

/** @type {AudioContext | undefined} */
let audio;
let wasMyTurn = false;
let warning = 0;

/** @param {import("./types.js").Game} game */
export function callPlayer(game) {
  const isMyTurn = game.legal.length > 0;
  const isWaitedFor = isMyTurn && game.seats.length > 1;
  document.title = `${isWaitedFor ? `● ${YOUR_TURN} · ` : ""}${KINDS[game.kind]} · ${CLUB}`;
  if (isWaitedFor && !wasMyTurn) {
    announce(YOUR_TURN);
    chime(660, 880);
  }
  wasMyTurn = isMyTurn;

  clearTimeout(warning);
  const deadline = game.you !== null && game.pace === "live" && game.seats[game.you].deadline;
  const untilUrgent = deadline ? secondsLeft(deadline) - URGENT_SECONDS : 0;
  if (untilUrgent > 0) warning = setTimeout(warn, untilUrgent * 1000);
}

function warn() {
  announce(say("Your time is running out", "Ваше время на исходе"));
  chime(440, 440, 440);
}

/** @param {number[]} pitches */
export function chime(...pitches) {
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
