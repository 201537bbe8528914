import { useEffect, useState } from "react";
import { useOutbox } from "@/components/sync/useOutbox";
import type { Printing } from "@/lib/authoring/paper/schema";

/** Tells the server when the page is printed, by whatever means. Says whether it has been. */
export function useNotedPrinting({ code, title }: Printing): boolean {
  const [noted, setNoted] = useState<string>();
  const { send } = useOutbox<Printing, unknown>("/api/papers", (_, sent) => setNoted(sent.code));
  useEffect(() => {
    const note = (): void => send({ code, title });
    window.addEventListener("beforeprint", note);
    return () => window.removeEventListener("beforeprint", note);
  }, [code, title, send]);
  return noted === code;
}
