import { useEffect, useState } from "react";
import type { Preview } from "@/lib/formats/preview";
import type { Result } from "@/lib/game/result";
import type { ImportChoices } from "@/lib/server/imports";
import { send } from "./send";
import type { Failure, Source } from "./send";

/** Long enough to let somebody finish typing a word in the paste box. */
const PAUSE_MS = 200;

export interface Draft {
  source: Source;
  choices: ImportChoices;
}

/** The latest preview, which stays in sight while the next is on its way. */
export function usePreview(draft: Draft | undefined): {
  result: Result<Preview, Failure> | undefined;
  isStale: boolean;
} {
  const [latest, setLatest] = useState<{ draft: Draft; result: Result<Preview, Failure> }>();

  useEffect(() => {
    if (!draft) return;
    const request = new AbortController();
    const timer = setTimeout(async () => {
      const result = await send<Preview>("preview", draft.source, draft.choices, request.signal);
      if (!request.signal.aborted) setLatest({ draft, result });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [draft]);

  const isSameFile = draft && latest?.draft.source.fileName === draft.source.fileName;
  return {
    result: isSameFile ? latest?.result : undefined,
    isStale: draft !== undefined && latest?.draft !== draft,
  };
}
