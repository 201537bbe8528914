const PATIENCE_MS = 20_000;

/** The server's solver works in a thread of its own, so neither it nor this page stalls. */
export async function askSolver<Answer>(path: string, body?: unknown): Promise<Answer> {
  const response = await fetch(`/api/mastermind/${path}`, {
    method: body === undefined ? "GET" : "POST",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`The solver answered ${response.status}.`);
  return response.json();
}
