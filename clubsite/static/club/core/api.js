/** The club's REST API. Paths are under /api/v1. */

import { readCookie } from "./cookies.js";
import { capitalised, language, say } from "./i18n.js";
import { inOwnZone, setRoughTime } from "./time.js";

const PATIENCE_MS = 30_000;
const LONGEST_WAIT_SECONDS = 5;
const CHANGES_OF_PLAYER = ["/session", "/me/merge", "/me/delete"];
const SIGNED_OUT = say(
  "you are not signed in; reload the page, or sign in again",
  "вы не вошли в клуб; обновите страницу или войдите снова",
);

/** The id of the player whom this page shows, or "none". @type {string | undefined} */
export let shownPlayer;

/** Whether this page has itself asked to sign its player out, merge them or delete them. */
export let isChangingPlayer = false;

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
    this.isBusy = isBusy(problem);
    /** Whether the same request may do better later. */
    this.mayPass = this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * The club is there and well, and asks the caller to wait.
 * @param {{code: string, rule?: string}} problem
 */
export const isBusy = ({ code, rule }) => code === "rate_limited" || rule === "busy";

/**
 * As long as the club asks, and a little more by chance, so that a crowd does not return at once.
 * @param {Record<string, any>} problem
 */
export const waitMs = ({ retry_after = 1 }) => retry_after * (1_000 + 500 * Math.random());

/**
 * @param {string} method
 * @param {string} path Or the `next` of a list.
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  const asksWhoItIs = method === "GET" && path === "/session";
  if (method !== "GET" && shownPlayer !== "none")
    isChangingPlayer ||= CHANGES_OF_PLAYER.includes(path);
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

/**
 * Asks again while the club is busy, unless the waits that it asks for add up to a long one.
 * @param {string} path
 */
export async function get(path) {
  for (let waited = 0; ;) {
    try {
      return await request("GET", path);
    } catch (error) {
      if (!(error instanceof ApiError && error.isBusy)) throw error;
      waited += error.problem.retry_after || 1;
      if (waited > LONGEST_WAIT_SECONDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, waitMs(error.problem)));
    }
  }
}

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

/**
 * @param {Error} cause
 * @returns {never}
 */
function unreachable(cause) {
  const detail =
    cause.name === "TimeoutError"
      ? say(
          "the club has not answered in time; it may be busy, or your connection slow",
          "клуб не ответил вовремя; он занят, или у вас медленная связь",
        )
      : say(
          "the club cannot be reached; check your connection",
          "нет связи с клубом; проверьте подключение",
        );
  throw new ApiError({ status: 0, code: "offline", detail });
}
