import { useEffect, useRef, useState } from "react";
import type { Pages, Preview } from "@/lib/formats/preview";
import type { Refusal } from "@/lib/common/result";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { send } from "./send";
import type { Failure, Progress, Source } from "./send";

/** Long enough to let somebody finish typing a word in the paste box. */
const PAUSE_MS = 200;

export interface Draft {
  source: Source;
  choices: ImportChoices;
  pages?: Pages;
}

interface Heard {
  draft: Draft;
  preview?: Preview;
  failure?: Refusal<Failure>;
}

/** A file is always new. A paste is the same one while it is being edited. */
function isSameSource(one: Source, other: Source): boolean {
  return one === other || (one.fileName === undefined && other.fileName === undefined);
}

/** The latest preview, which stays in sight while the next is on its way, or if that fails. */
export function usePreview(draft: Draft | undefined): Omit<Heard, "draft"> & {
  /** Set while the next is on its way. */
  progress?: Progress;
} {
  const [heard, setHeard] = useState<Heard>();
  const [progress, setProgress] = useState<Progress>({ step: "reading" });
  const uploaded = useRef<Source>(undefined);

  useEffect(() => {
    if (!draft) return;
    const request = new AbortController();
    const sending = { ...draft, onProgress: setProgress, signal: request.signal };
    const withoutFile = uploaded.current === draft.source;
    const ask = async (): Promise<void> => {
      let result = await send<Preview>("preview", { ...sending, withoutFile });
      if (!result.ok && result.refusal.code === "sendAgain")
        result = await send("preview", sending);
      if (request.signal.aborted) return;
      if (result.ok) {
        uploaded.current = draft.source;
        return setHeard({ draft, preview: result.value });
      }
      const failure = result.refusal;
      setHeard((before) => {
        const preview = before?.draft.source === draft.source ? before.preview : undefined;
        return { draft, preview, failure };
      });
    };
    const timer = setTimeout(ask, withoutFile ? 0 : PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [draft]);

  if (!draft) return {};
  if (heard?.draft === draft) return heard;
  const isSame = heard && isSameSource(heard.draft.source, draft.source);
  return { preview: isSame ? heard.preview : undefined, progress };
}
