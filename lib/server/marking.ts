import { judge } from "@/lib/judge/judge";
import type { Judge } from "@/lib/judge/verdict";

/** The judge as the server uses it. */
export const mark: Judge = judge;
