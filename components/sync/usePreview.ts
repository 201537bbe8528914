import { useEffect, useState } from "react";
import { request } from "./request";

const PAUSE_MS = 250;

interface Previewed<Reply> {
  /** The newest reply, which stays while the next is on its way. */
  reply: Reply | undefined;
  isCurrent: boolean;
}

/**
 * Asks a route about something that is being typed, whenever the typing pauses. It is only an aid,
 * so a failure just leaves no reply. Without a `url` it asks nothing. A new `revision` asks again.
 */
export function usePreview<Reply>(
  url: string | undefined,
  body?: object,
  revision?: unknown,
): Previewed<Reply> {
  const json = JSON.stringify(body);
  const [heard, setHeard] = useState<{ json: string; reply?: Reply }>();
  useEffect(() => {
    if (url === undefined) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const answer = await request<Reply>(url, { body: json && JSON.parse(json) });
      if (isWanted) setHeard({ json, reply: answer.ok ? answer.value : undefined });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [url, json, revision]);
  return { reply: url === undefined ? undefined : heard?.reply, isCurrent: heard?.json === json };
}
