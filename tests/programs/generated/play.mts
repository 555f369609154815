/** Plays a short game of Thousand through the types that openapi-typescript made. */

import createClient from "openapi-fetch";
import type { paths } from "./club.js";

const baseUrl = "CLUB_URL";

function given<T>({ data, error }: { data?: T; error?: { detail: string } }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const { token } = given(await createClient<paths>({ baseUrl }).POST("/api/v1/guests"));
const club = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = given(
  await club.POST("/api/v1/games", {
    body: { kind: "thousand", bots: ["novice", "novice"], options: { rounds: 3 } },
  }),
);
const params = { path: { game_id: game.id } };
const mine: string[] = [];
while (!game.result) {
  if (game.kind !== "thousand") throw new Error(`this is ${game.kind}`);
  const hand: string[] = game.state.hand ?? [];
  // @ts-expect-error: only a solitaire has it.
  game.state.tableau?.length;
  const move = game.legal.includes("pass") ? "pass" : game.legal[0];
  if (move) {
    if (/^(play|marry)/.test(move)) mine.push(hand.find((card) => move.endsWith(card)) ?? "?");
    given(await club.POST("/api/v1/games/{game_id}/moves", { params, body: { move } }));
  } else {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  game = given(await club.GET("/api/v1/games/{game_id}", { params }));
}

const { results } = given(await club.GET("/api/v1/games/{game_id}/events", { params }));
const you = game.you;
const cards: string[] = results.flatMap((event) =>
  event.type === "card_played" && event.seat === you ? [event.data.card] : [],
);
console.log(game.id, game.result.reason, cards.join() === mine.join());
