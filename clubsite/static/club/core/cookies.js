const YEAR_SECONDS = 365 * 86_400;

/** @param {string} name */
export function readCookie(name) {
  return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writeCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
