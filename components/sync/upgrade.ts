import { useEffect, useEffectEvent, useState } from "react";
import type { Dispatch, SetStateAction } from "react";

// A tab that is older than the server's build must reload. What was typed is carried across, in
// the tab's own storage. One release writes it and the next reads it, so keep names and shapes.

const KEY = "quizmaster:carried";

const readers = new Map<string, () => unknown>();
let arrived: Record<string, unknown> | undefined;

export function reloadForUpgrade(): void {
  const carried = Object.fromEntries([...readers].map(([name, read]) => [name, read()]));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(carried));
  } catch {
    // Where storage is forbidden, the page must be reloaded all the same.
  }
  location.reload();
}

/** Returns a carried value only once, so that a dialog that is opened again starts empty. */
function take(name: string): unknown {
  try {
    arrived ??= JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
  } catch {
    // If storage is forbidden or unreadable, nothing was carried.
  }
  const value = arrived?.[name];
  delete arrived?.[name];
  return value;
}

/** Carries a value across an upgrade's reload, as JSON. `name` must be unique on the page. */
export function useCarrying<Value>(
  name: string,
  read: () => Value,
  restore: (value: Value) => void,
): void {
  const onLeaving = useEffectEvent(read);
  const onArriving = useEffectEvent(restore);
  useEffect(() => {
    const value = take(name);
    if (value !== undefined) onArriving(value as Value);
    readers.set(name, () => onLeaving());
    return () => void readers.delete(name);
  }, [name]);
}

/** `useState` whose value survives the reload after an upgrade. */
export function useCarried<Value>(
  name: string,
  first: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(first);
  useCarrying(name, () => value, setValue);
  return [value, setValue];
}
