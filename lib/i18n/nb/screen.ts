import type { screen as english } from "../en/screen";

export const screen: typeof english = {};
