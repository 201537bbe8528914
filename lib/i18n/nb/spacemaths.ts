import type { spacemaths as english } from "../en/spacemaths";

export const spacemaths: typeof english = {};
