import type { editor as english } from "../en/editor";

export const editor: typeof english = {};
