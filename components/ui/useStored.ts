import { useState } from "react";
import { readStored, writeStored } from "./storage";
import { useHydrated } from "./useHydrated";

/** State that outlasts a reload. It is undefined on the server, and until something is stored. */
export function useStored<Value>(
  key: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const [latest, setLatest] = useState<{ value: Value | undefined }>();
  const hydrated = useHydrated();
  const store = (value: Value | undefined): void => {
    setLatest({ value });
    writeStored(key, value);
  };
  return [latest ? latest.value : hydrated ? readStored<Value>(key) : undefined, store];
}
