/** For after a 500, whose cause the server keeps to itself. */
export function isDiskFull(): Promise<boolean> {
  return fetch("/api/health", { signal: AbortSignal.timeout(5000) })
    .then(async (response) => (await response.json()).diskFull === true)
    .catch(() => false);
}
