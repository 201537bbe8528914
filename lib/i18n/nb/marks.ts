import type { marks as english } from "../en/marks";

export const marks: typeof english = {};
