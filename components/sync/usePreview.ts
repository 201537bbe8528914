import { useEffect, useState } from "react";
import { request } from "./request";

const [PAUSE_MS, RETRY_MS] = [250, 2000];

interface Previewed<Reply> {
  /** The newest reply, which stays while the next is on its way. */
  reply: Reply | undefined;
  isCurrent: boolean;
}

/**
 * Asks a route about something that is being typed, whenever the typing pauses. It is only an aid,
 * so a failure just leaves no reply until the server is back. Without a `url` it asks nothing. A new `revision` asks again.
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
    async function ask(address: string): Promise<void> {
      const answer = await request<Reply>(address, { body: json && JSON.parse(json) });
      if (!isWanted) return;
      setHeard({ json, reply: answer.ok ? answer.value : undefined });
      if (!answer.ok && answer.refusal.code === "unreachable")
        timer = setTimeout(ask, RETRY_MS, address);
    }
    let timer = setTimeout(ask, PAUSE_MS, url);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [url, json, revision]);
  return { reply: url === undefined ? undefined : heard?.reply, isCurrent: heard?.json === json };
}
