"use client";

import type { ReactNode } from "react";
import { useHydrated } from "./useHydrated";

/** About as many rows or cells as the server can draw in a twentieth of a second. */
const MOST_ON_SERVER = 400;

/** Leaves a long table to the browser, since every player waits while the server draws one. */
export function DrawnInBrowser({
  size,
  children,
}: {
  size: number;
  children: ReactNode;
}): ReactNode {
  return useHydrated() || size <= MOST_ON_SERVER ? children : null;
}
