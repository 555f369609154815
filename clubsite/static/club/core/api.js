/** The club's REST API. Paths are under /api/v1. */

import { readCookie } from "./cookies.js";
import { capitalised, language, say } from "./i18n.js";
import { inOwnZone, setRoughTime } from "./time.js";

const PATIENCE_MS = 30_000;
const SIGNED_OUT = say(
  "you are not signed in; reload the page, or sign in again",
  "вы не вошли в клуб; обновите страницу или войдите снова",
);

/** The id of the player whom this page shows, or "none". @type {string | undefined} */
export let shownPlayer;

/**
 * Tabs share one cookie. From now on the club refuses this page if that becomes another's.
 * @param {string | undefined} id
 */
export function showAs(id) {
  shownPlayer = id ?? "none";
}

/** A refusal, or no answer at all (status 0). Its message is fit to show. */
export class ApiError extends Error {
  /** @param {{status: number, code: string, detail: string} & Record<string, any>} problem */
  constructor(problem) {
    super(capitalised(inOwnZone(problem.detail)));
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.problem = problem;
  }
}

/**
 * @param {string} method
 * @param {string} path Or the `next` of a list.
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  const asksWhoItIs = method === "GET" && path === "/session";
  const response = await fetch(address(path), {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
    headers: {
      "Accept-Language": language,
      "Content-Type": "application/json",
      "X-CSRFToken": readCookie(document.head.dataset.csrf ?? "") ?? "",
      ...(shownPlayer && !asksWhoItIs && { "X-Club-Player": shownPlayer }),
      ...headers,
    },
  }).catch(unreachable);
  setRoughTime(response.headers.get("Date"));
  const text = await response.text().catch(unreachable);
  const answer =
    text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (response.ok) return answer;
  const { status } = response;
  if (method === "GET" && answer?.rule === "other_player") location.reload();
  // The API's own advice, to send a token, is meant for programs.
  const advice = status === 401 && path !== "/tokens" && !answer?.rule && { detail: SIGNED_OUT };
  const detail = say(
    `the server answered with error ${status}`,
    `сервер ответил ошибкой ${status}`,
  );
  throw new ApiError({ status, code: "unavailable", detail, ...answer, ...advice });
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {object} [body]
 */
export const post = (path, body) => request("POST", path, body);

/** @param {string} path */
function address(path) {
  const { pathname, search } = new URL(path, location.origin);
  return (pathname.startsWith("/api/") ? pathname : `/api/v1${pathname}`) + search;
}

/** @returns {never} */
function unreachable() {
  const detail = say(
    "the club cannot be reached; check your connection",
    "нет связи с клубом; проверьте подключение",
  );
  throw new ApiError({ status: 0, code: "offline", detail });
}
