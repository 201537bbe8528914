import type { pupil as english } from "../en/pupil";

export const pupil: typeof english = {};
