import { useEffect } from "react";
import { useLocale } from "use-intl";
import { hush, say } from "./speech";

/** Reads a screen aloud as it appears, and returns a function that reads it again. */
export function useSpoken(text: string): () => void {
  const locale = useLocale();
  useEffect(() => {
    say(text, locale);
    return hush;
  }, [text, locale]);
  return () => say(text, locale);
}
