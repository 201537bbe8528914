import type { paper as english } from "../en/paper";

export const paper: typeof english = {};
