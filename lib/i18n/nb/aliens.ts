import type { aliens as english } from "../en/aliens";

export const aliens: typeof english = {};
