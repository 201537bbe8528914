/** Who can see the host's own screen, as the host has said on that device. */
export type ScreenUse = "shared" | "private";

/** A cookie rather than storage, so that the server puts no key in a page that everybody sees. */
export const SCREEN_USE_COOKIE = "quizmaster.screen-use";

export function screenUseFrom(stored: string | undefined): ScreenUse | undefined {
  return stored === "shared" || stored === "private" ? stored : undefined;
}

export function hostPath(roomId: string): string {
  return `/together/${roomId}`;
}
