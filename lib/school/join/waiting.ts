/** Why the teacher should look twice before letting somebody in. */
type Doubt = "removed" | "inUse" | "stranger" | "contested";

/** A device that has asked for a seat, as the teacher sees it. */
export interface WaitingLine {
  requestId: string;
  /** The waiting device shows this number too. */
  number: number;
  name: string;
  /** The name is the one on the class's list, and so nothing that a pupil typed. */
  isListed: boolean;
  doubt: Doubt | undefined;
  /** Whose seat the device held in this room before, if that was somebody else's. */
  formerName: string | undefined;
  /** The seat holds answers, which may be somebody else's. */
  hasAnswers: boolean;
}

/** What the waiting device is told. */
export interface DoorView {
  isLetIn: boolean;
}

export type DoorMove =
  /** `isAfresh` sets the seat's answers apart, under Removed. */
  | { type: "letIn"; requestId: string; isAfresh: boolean }
  | { type: "letAllIn"; requestIds: string[] }
  | { type: "turnAway"; requestId: string };

/** Whether "Let all in" covers it. */
export function isPlain({ doubt, formerName }: WaitingLine): boolean {
  return doubt === undefined && formerName === undefined;
}
