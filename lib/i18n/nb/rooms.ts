import type { rooms as english } from "../en/rooms";

export const rooms: typeof english = {};
