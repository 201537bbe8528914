/** Sets a cookie under this server's own name for it, whose ending the root layout gives. */
export function setPageCookie(stem: string, value: string, path: string, seconds: number): void {
  const name = `${stem}.${document.documentElement.dataset.cookieTag}`;
  document.cookie = `${name}=${value}; path=${path}; max-age=${seconds}; samesite=lax`;
}
