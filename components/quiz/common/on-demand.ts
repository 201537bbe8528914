import { useEffect, useState } from "react";
import { useHydrated } from "@/components/ui/useHydrated";

const RETRY_MS = 2000;

/** Code that is fetched when first needed. Unlike with React's `lazy`, a failure is not final. */
export interface OnDemand<Code> {
  /** Says whether it came. */
  load: () => Promise<boolean>;
  peek: () => Code | undefined;
}

export function onDemand<Code>(fetchCode: () => Promise<Code>): OnDemand<Code> {
  let code: Code | undefined;
  return {
    peek: () => code,
    async load() {
      code ??= await fetchCode().catch(() => code);
      return code !== undefined;
    },
  };
}

/** Keeps trying until the code has come. What came earlier is there at the first render. */
export function useOnDemand<Code>({ load, peek }: OnDemand<Code>): {
  loaded: Code | undefined;
  hasFailed: boolean;
} {
  const loaded = useHydrated() ? peek() : undefined;
  const [latest, setLatest] = useState<{ hasFailed: boolean }>();
  useEffect(() => {
    if (loaded) return;
    const attempt = async (): Promise<void> => setLatest({ hasFailed: !(await load()) });
    const timer = setInterval(attempt, RETRY_MS);
    void attempt();
    return () => clearInterval(timer);
  }, [load, loaded]);
  return { loaded, hasFailed: latest?.hasFailed ?? false };
}
