export const ADMIN_PATH = "/quizmaster/admin";

export const LINK_LIMITS = { invitationDays: 7, resetHours: 24, note: 80 } as const;

export type DeadLink = "linkUnknown" | "linkSpent" | "linkExpired";

export function invitationPath(token: string): string {
  return `/quizmaster/invitation/${token}`;
}

export function resetPath(token: string): string {
  return `/quizmaster/new-password/${token}`;
}

export function sharedQuizPath(token: string): string {
  return `/quizmaster/shared/${token}`;
}
