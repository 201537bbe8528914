import { useEffect, useEffectEvent, useSyncExternalStore, useState } from "react";
import { Outbox } from "./outbox";
import type { OutboxState } from "./outbox";

const NOTHING_PENDING: OutboxState<never> = { pending: [], trouble: undefined };

/**
 * The one way in which moves and edits reach the server. `send` never waits. A reply that holds
 * a `refusal` is still a reply. Give the component a `key` if its `url` can change.
 */
export function useOutbox<Message, Reply>(
  url: string,
  onReply: (reply: Reply, message: Message) => void,
): OutboxState<Message> & { send: Outbox<Message, Reply>["send"] } {
  const [outbox] = useState(() => new Outbox<Message, Reply>(url));
  const state = useSyncExternalStore(
    outbox.subscribe,
    () => outbox.state,
    () => NOTHING_PENDING,
  );
  const hear = useEffectEvent(onReply);
  useEffect(() => {
    outbox.open((reply, message) => hear(reply, message));
    return () => outbox.close();
  }, [outbox]);
  return { ...state, send: outbox.send };
}
