/**
 * SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). Browsers give `crypto.subtle` only to https pages,
 * and a club on a home network is plain http.
 */

const BLOCK = 64;

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);

/** @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set([...message, 0x80]);
  const words = new DataView(padded.buffer);
  words.setBigUint64(padded.length - 8, BigInt(message.length * 8));

  let hash = INITIAL;
  for (let start = 0; start < padded.length; start += BLOCK) {
    hash = compress(hash, schedule(words, start));
  }
  return Uint8Array.from(hash.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x36), ...message));
  return sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x5c), ...inner));
}

/**
 * @param {DataView} words
 * @param {number} start
 */
function schedule(words, start) {
  const w = Array.from({ length: 16 }, (_, index) => words.getUint32(start + 4 * index));
  for (let t = 16; t < 64; t++) {
    const early = turn(w[t - 15], 7) ^ turn(w[t - 15], 18) ^ (w[t - 15] >>> 3);
    const late = turn(w[t - 2], 17) ^ turn(w[t - 2], 19) ^ (w[t - 2] >>> 10);
    w.push((w[t - 16] + early + w[t - 7] + late) | 0);
  }
  return w;
}

/**
 * @param {number[]} hash
 * @param {number[]} w
 */
function compress(hash, w) {
  let [a, b, c, d, e, f, g, h] = hash;
  for (let t = 0; t < 64; t++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + CONSTANTS[t] + w[t];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + hash[index]) | 0);
}
