import type { PupilAllowances } from "@/lib/school/activity/activity";

export const CLASS_NAME_LENGTH = 80;
export const CLASSES_PATH = "/quizmaster/classes";

export interface NewClass {
  name: string;
  names: string[];
}

export type PupilChange = { playerId: string } & (
  | { type: "renamePupil"; name: string }
  | ({ type: "allow" } & PupilAllowances)
  | { type: "newCode" }
  | { type: "listGuest" }
  | { type: "mergeGuest"; intoId: string }
);

export type ClassChange =
  { type: "rename"; name: string } | { type: "add"; names: string[] } | PupilChange;

export type ClassRefusal =
  | "noClassName"
  | "classNameTooLong"
  | "classNameTaken"
  | "noName"
  | "nameTooLong"
  | "nameTaken"
  | "classFull"
  | "classGone"
  | "pupilGone"
  | "bothPlaying";

export function inNameOrder<Named extends { name: string }>(all: Named[], locale: string): Named[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return all.toSorted((one, other) => compare(one.name, other.name));
}
