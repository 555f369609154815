/** The little of a browser that the client's logic touches. */

const stored = new Map();

globalThis.document = { documentElement: { lang: "en" }, hidden: false };
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  clear: () => stored.clear(),
};
