import { logError } from "@/lib/server/log";
import { ALIVE_MS } from "@/lib/sync/live";
import { admitStream } from "./floods";
import type { Source } from "./floods";
import { askToWait } from "./requests";

/** `watchers` are the teacher and the screens. Only `everyone` includes those who play. */
export type Audience = "watchers" | "everyone";

/** Computes a value once for each announcement, however many listeners ask for it. */
export type Once = <Value>(key: string, make: () => Value) => Value;

interface Listener {
  audience: Audience;
  tell(once: Once): void;
}

interface Channel {
  listeners: Set<Listener>;
  timers: Partial<Record<Audience, NodeJS.Timeout>>;
}

/** Changes are batched for this long, or messages would grow with the square of a class's size. */
const GATHER_MS = { watchers: 1000, everyone: 30 };
const [TOLD_AT_ONCE, BETWEEN_TURNS_MS] = [35, 10];
/** A stream with this many unread messages is taken for dead. Its page catches up on return. */
const MOST_UNREAD = 20;
const STREAM_WAIT_SECONDS = 5;

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterChannels?: Map<string, Channel> };
const channels: Map<string, Channel> = (shared.quizmasterChannels ??= new Map());

export function newOnce(): Once {
  const made = new Map<string, unknown>();
  return <Value>(key: string, make: () => Value): Value => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Value;
  };
}

/** Tells a classful at a time, so that the largest room does not hold up the others. */
function tellInTurns(channel: Channel, untold: Listener[]): void {
  const once = newOnce();
  for (const listener of untold.splice(0, TOLD_AT_ONCE)) {
    if (channel.listeners.has(listener)) listener.tell(once);
  }
  if (untold.length > 0) setTimeout(tellInTurns, BETWEEN_TURNS_MS, channel, untold);
}

/** Tells listeners that something has changed. Each then reads its own view from the database. */
export function announce(channelId: string, audience: Audience): void {
  const channel = channels.get(channelId);
  if (!channel) return;
  channel.timers[audience] ??= setTimeout(() => {
    delete channel.timers[audience];
    const hears = (one: Listener): boolean => audience === "everyone" || one.audience === audience;
    tellInTurns(channel, [...channel.listeners].filter(hears));
  }, GATHER_MS[audience]);
}

function listen(channelId: string, listener: Listener): () => void {
  const channel: Channel = channels.get(channelId) ?? { listeners: new Set(), timers: {} };
  channels.set(channelId, channel);
  channel.listeners.add(listener);
  return () => {
    channel.listeners.delete(listener);
    if (channel.listeners.size === 0) channels.delete(channelId);
  };
}

export interface Watch {
  source: Source;
  channelId: string;
  audience: Audience;
  /** Gives or promises the whole view, so a missed message does no harm. Undefined once there is none. */
  look(once: Once): unknown;
  onClose?(): void;
}

export function wantsStream(request: Request): boolean {
  return request.headers.get("accept") === "text/event-stream";
}

/** Server-sent events: the view now and after each change, with keep-alive messages between. */
export function liveResponse({ source, channelId, audience, look, onClose }: Watch): Response {
  const release = admitStream(source);
  // A page that is refused a stream asks for its view every few seconds instead.
  if (!release) return askToWait(STREAM_WAIT_SECONDS);
  const encoder = new TextEncoder();
  let stop: (() => void) | undefined;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const end = (): void => {
        if (!stop) return;
        stop();
        controller.close();
      };
      const send = (data: string): void => {
        if ((controller.desiredSize ?? 0) < -MOST_UNREAD) return end();
        timer.refresh();
        controller.enqueue(encoder.encode(`retry: 1000\ndata: ${data}\n\n`));
      };
      let [looks, lastSent] = [0, 0];
      const tell = async (once: Once): Promise<void> => {
        const number = ++looks;
        try {
          const looking = look(once);
          const seen = looking instanceof Promise ? await looking : looking;
          // While a view was promised, the page may have left, or a later view have overtaken it.
          if (!stop || number < lastSent) return;
          lastSent = number;
          send(JSON.stringify(seen ?? "gone"));
          if (seen === undefined) end();
        } catch (error) {
          logError("streamFailed", error);
          end();
        }
      };
      // Time alone changes what watchers see: a clock runs out, or a pupil falls silent.
      const beat = (): void => (audience === "watchers" ? void tell(newOnce()) : send('"alive"'));
      const timer = setInterval(beat, ALIVE_MS);
      const leave = listen(channelId, { audience, tell });
      stop = () => {
        stop = undefined;
        clearInterval(timer);
        leave();
        release();
        onClose?.();
      };
      void tell(newOnce());
    },
    cancel: () => stop?.(),
  });
  return new Response(body, {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
