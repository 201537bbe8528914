import type { Seen } from "@/lib/play/game";

/** A stream sends something at least this often, so that a page can detect a dead connection. */
export const ALIVE_MS = 4000;

export type LiveMessage<View> = Seen<View> | "alive" | "gone";
