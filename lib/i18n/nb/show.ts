import type { show as english } from "../en/show";

export const show: typeof english = {};
