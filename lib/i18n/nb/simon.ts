import type { simon as english } from "../en/simon";

export const simon: typeof english = {};
