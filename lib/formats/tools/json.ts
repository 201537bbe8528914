import { isTooIntricate } from "@/lib/formats/bounded-json";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";

/** Other tools' JSON has no schema, and is read field by field so that a bad one costs one item. */

export function parseJson(text: string): unknown {
  if (isTooIntricate(text, LIMITS.uploadParts)) throw new Unreadable("tooIntricate");
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable("damaged");
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function textAt(value: unknown, ...path: string[]): string {
  const found = valueAt(value, ...path);
  return ["string", "number", "boolean"].includes(typeof found) ? String(found) : "";
}
