import { useEffect, useState } from "react";
import { randomId } from "@/components/sync/random-id";
import { keepWork, keptWork } from "./kept-work";
import type { Work } from "./kept-work";

/** Another tab may import the same work, and the server stores only one import under an id. */
function renewed(work: Work): Work {
  const { draft, mayBeStored } = work;
  if (!draft || mayBeStored) return work;
  return { ...work, draft: { ...draft, source: { ...draft.source, importId: randomId() } } };
}

interface Working {
  work: Work;
  /** It was brought back from an earlier visit, and is still the same file or paste. */
  isRestored: boolean;
  change(changes: Work): void;
}

/** The import in hand, which outlasts a reload and a visit to another page. */
export function useWork(key: string): Working {
  const [restored, setRestored] = useState<Work>();
  const [changed, setChanged] = useState<Work>();

  useEffect(() => {
    void keptWork(key).then((kept) => setRestored(kept && renewed(kept)));
  }, [key]);

  useEffect(() => {
    if (changed) void keepWork(key, changed);
  }, [key, changed]);

  const work = changed ?? restored ?? {};
  return {
    work,
    isRestored: work.draft !== undefined && work.draft.source === restored?.draft?.source,
    change: (changes) => setChanged((before) => ({ ...(before ?? restored), ...changes })),
  };
}
