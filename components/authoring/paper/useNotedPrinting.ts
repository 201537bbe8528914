import { useCallback, useEffect, useState } from "react";
import { useOutbox } from "@/components/sync/useOutbox";
import type { Printing } from "@/lib/authoring/paper/schema";

/** Tells the server when the page is printed, by whatever means. `note` tells it of a saved copy. */
export function useNotedPrinting({ code, title }: Printing): {
  isNoted: boolean;
  note: () => void;
} {
  const [noted, setNoted] = useState<string>();
  const { send } = useOutbox<Printing, unknown>("/api/papers", (_, sent) => setNoted(sent.code));
  const note = useCallback(() => send({ code, title }), [code, title, send]);
  useEffect(() => {
    window.addEventListener("beforeprint", note);
    return () => window.removeEventListener("beforeprint", note);
  }, [note]);
  return { isNoted: noted === code, note };
}
