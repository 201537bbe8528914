import type { worksheet as english } from "../en/worksheet";

export const worksheet: typeof english = {};
