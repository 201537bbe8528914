import { request } from "@/components/sync/request";

const PATIENCE_MS = 20_000;

/** The server's solver works in a thread of its own, so neither it nor this page stalls. */
export async function askSolver<Answer>(path: string, body?: unknown): Promise<Answer> {
  const asked = await request<Answer>(`/api/mastermind/${path}`, { body, patienceMs: PATIENCE_MS });
  if (!asked.ok) throw new Error(`The solver gave no answer: ${asked.refusal.code}.`);
  return asked.value;
}
