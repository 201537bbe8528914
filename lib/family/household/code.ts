/** About 51 bits, since it lasts until somebody asks for a new one. */
export const HOUSEHOLD_CODE_LENGTH = 12;

export type JoinHouseholdRefusal = "noCode" | "noSuchHousehold" | "tooManyTries" | "tooManyNew";

/** In fours, to be read aloud or written down. */
export function spacedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}

export function joiningPath(code: string): string {
  return `/players/join?${new URLSearchParams({ code })}`;
}
