/** An erasure is final. `leftovers` only finishes an earlier one that left names in a file. */
export type Erasure =
  | { of: "pupil"; playerId: string }
  | { of: "room"; roomId: string }
  | { of: "classNames"; classId: string }
  | { of: "class"; classId: string }
  | { of: "leftovers" };

export type ErasureRefusal = "notFound" | "fileBusy" | "backupLeft";
