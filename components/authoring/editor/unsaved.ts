import { addressesWithMail } from "@/components/sync/outbox";
import { storedKeys } from "@/components/ui/storage";

// Where the browser keeps the work on a quiz that the server has not got.

export const editsAddress = (quizId: string): string => `/api/quizzes/${quizId}/edits`;
export const draftsPrefix = (quizId: string): string => `draft:${quizId}:`;
export const heldPrefix = (quizId: string): string => `held:${quizId}:`;

export function quizzesWithUnsentEdits(): string[] {
  return addressesWithMail().flatMap((url) => /^\/api\/quizzes\/(.+)\/edits$/.exec(url)?.[1] ?? []);
}

export function hasUnsavedWork(quizId: string): boolean {
  const shelved = [draftsPrefix(quizId), heldPrefix(quizId)].flatMap(storedKeys);
  return shelved.length > 0 || quizzesWithUnsentEdits().includes(quizId);
}
