import type { classes as english } from "../en/classes";

export const classes: typeof english = {};
