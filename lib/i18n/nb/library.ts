import type { library as english } from "../en/library";

export const library: typeof english = {};
