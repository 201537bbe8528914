/** About 51 bits, because a code stays valid until somebody replaces it. */
export const HOUSEHOLD_CODE_LENGTH = 12;

export type JoinHouseholdRefusal = "noCode" | "noSuchHousehold" | "tooManyTries" | "tooManyNew";

/** Splits a code into groups of four, to be read aloud or written down. */
export function spacedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}

export function joiningPath(code: string): string {
  return `/players/join?${new URLSearchParams({ code })}`;
}
