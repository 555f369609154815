// A game of Thousand's size on boardgame.io: 24 cards, three hidden hands, a bid each, seven
// tricks a round and a score sheet. `node server.js PORT [DATABASE_URL]`.
import { createRequire } from "node:module";
import process from "node:process";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const RANKS = "9JQKTA";
const WORTH = [0, 2, 3, 4, 10, 11];
const DECK = [..."SCDH"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const ROUNDS = 30;

function deal(random) {
  const cards = random.Shuffle(DECK);
  const hands = [0, 7, 14].map((start) => cards.slice(start, start + 7));
  return { hands, talon: cards.slice(21), bids: [], trick: [], tricks: [], takes: [0, 0, 0] };
}

function legal(G, seat) {
  if (G.bids.length < 3) return ["pass", "bid 100"];
  const following = G.hands[seat].filter((card) => card[1] === G.trick[0]?.card[1]);
  return following.length ? following : G.hands[seat];
}

function takeTrick(G, random) {
  const strength = ({ card }) => (card[1] === G.trick[0].card[1] ? RANKS.indexOf(card[0]) : -1);
  const winner = G.trick.reduce((best, play) => (strength(play) > strength(best) ? play : best));
  for (const { card } of G.trick) G.takes[winner.seat] += WORTH[RANKS.indexOf(card[0])];
  G.tricks.push(G.trick.map(({ card }) => card));
  G.trick = [];
  if (G.tricks.length === 7) {
    G.sheet.push(G.takes);
    Object.assign(G, deal(random));
  }
  return winner.seat;
}

const tricks = {
  name: "tricks",
  disableUndo: true,
  setup: ({ random }) => ({ ...deal(random), sheet: [] }),
  moves: {
    act({ G, playerID, random, events }, move) {
      const seat = Number(playerID);
      if (!legal(G, seat).includes(move)) return INVALID_MOVE;
      if (G.bids.length < 3) {
        G.bids.push(move);
      } else {
        G.hands[seat] = G.hands[seat].filter((card) => card !== move);
        G.trick.push({ seat, card: move });
      }
      const next = G.trick.length === 3 ? takeTrick(G, random) : (seat + 1) % 3;
      events.endTurn({ next: String(next) });
      return undefined;
    },
  },
  endIf: ({ G }) => G.sheet.length >= ROUNDS,
  playerView: ({ G, ctx, playerID }) => ({
    ...G,
    hands: G.hands[playerID],
    talon: null,
    legal: ctx.currentPlayer === playerID ? legal(G, Number(playerID)) : [],
  }),
};

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
Server({ games: [tricks], origins: [Origins.LOCALHOST], db }).run({
  port: { port: Number(port), host: "127.0.0.1" },
});
