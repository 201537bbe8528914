import type { Seen } from "@/lib/play/game";

/** A stream says something at least this often, so that a page can tell silence from a dead line. */
export const ALIVE_MS = 4000;

export type LiveMessage<View> = Seen<View> | "alive" | "gone";
