import type { RequestRefusal } from "@/lib/server/http/requests";
import { randomId } from "./random-id";
import { request } from "./request";
import { readStored, storedKeys, writeStored } from "@/components/ui/storage";

/** Why messages are waiting, if they are. All are kept and tried again, whatever the reason. */
export type Trouble = "reconnecting" | "failing" | "diskFull" | "playFull" | RequestRefusal;

/** Whether the server answered, but with a limit that has been reached. */
export function isLimit(trouble: Trouble): trouble is "diskFull" | "tooFast" | "playFull" {
  return trouble === "diskFull" || trouble === "tooFast" || trouble === "playFull";
}

export interface OutboxState<Message> {
  /** Sent or still to be sent, oldest first. None means that everything is saved. */
  pending: Message[];
  trouble: Trouble | undefined;
}

/** Whether the trouble will end without the user doing anything. */
export function isPassing(trouble: Trouble | undefined): boolean {
  return ["reconnecting", "failing", "diskFull", "tooFast"].includes(trouble ?? "");
}

/** The server will never accept such a message, and it would block all those behind it. */
const HOPELESS: Trouble[] = ["malformed", "tooLarge"];
const RETRY_MS = 1000;

/**
 * Posts messages to one address, in order, and keeps each in the browser's storage until the
 * server has answered it. So a message may arrive twice, and the server must count it once.
 */
export class Outbox<Message, Reply> {
  state: OutboxState<Message> = { pending: [], trouble: undefined };
  private letters: { key: string; message: Message }[] = [];
  private readonly listeners = new Set<() => void>();
  private onReply: ((reply: Reply, message: Message) => void) | undefined;
  private draining = false;
  private lastStamp = 0;

  constructor(private readonly url: string) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Starts hearing replies, and takes over whatever an earlier page left unsent. */
  open(onReply: (reply: Reply, message: Message) => void): void {
    this.onReply = onReply;
    for (const key of storedKeys(`outbox:${this.url}:`)) {
      const message = readStored<Message>(key);
      if (message === undefined || this.letters.some((letter) => letter.key === key)) continue;
      this.letters.push({ key, message });
    }
    this.publish(this.state.trouble);
    void this.drain();
  }

  /** Sending goes on after the page has moved elsewhere, but `onReply` is no longer called. */
  close(): void {
    this.onReply = undefined;
  }

  /** A message with a `slot` takes the place of one with the same slot that is still waiting. */
  readonly send = (message: Message, slot = randomId()): void => {
    // The first letter may be on its way already.
    const waiting = this.letters.slice(1).findLast(({ key }) => key.endsWith(`:${slot}`));
    // Each message has its own key, so that two tabs never overwrite each other's.
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const key = waiting?.key ?? `outbox:${this.url}:${this.lastStamp}:${slot}`;
    writeStored(key, message);
    if (waiting) waiting.message = message;
    else this.letters.push({ key, message });
    this.publish(this.state.trouble);
    void this.drain();
  };

  private publish(trouble: Trouble | undefined): void {
    this.state = { pending: this.letters.map((letter) => letter.message), trouble };
    this.listeners.forEach((listener) => listener());
  }

  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    for (let letter = this.letters[0]; letter; letter = this.letters[0]) {
      const outcome = await request<Reply>(this.url, { body: letter.message });
      const code = outcome.ok ? undefined : outcome.refusal.code;
      const trouble = code === "unreachable" ? "reconnecting" : code;
      if (trouble && !HOPELESS.includes(trouble)) {
        this.publish(trouble);
        if (!this.onReply) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      // `onReply` runs before the message is deleted, so it can save a refused edit elsewhere.
      if (outcome.ok) this.onReply?.(outcome.value, letter.message);
      if (this.onReply || (outcome.ok && !isRefusal(outcome.value))) {
        writeStored(letter.key, undefined);
      }
      this.letters.shift();
      this.publish(trouble);
    }
    this.draining = false;
  }
}

/** A refused message with no listener stays in storage, so the next page gets the refusal. */
function isRefusal(reply: unknown): boolean {
  return typeof reply === "object" && reply !== null && "refusal" in reply;
}

/** The addresses for which some page has left messages in the browser's storage. */
export function addressesWithMail(): string[] {
  return [...new Set(storedKeys("outbox:").flatMap((key) => key.split(":")[1] ?? []))];
}
