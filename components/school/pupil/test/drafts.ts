import { readStored, storedKeys, writeStored } from "@/components/ui/storage";
import { cutTo } from "@/lib/quiz/text";
import type { PupilSittingMove } from "@/lib/school/activity/test/rules";
import type { SatQuestion } from "@/lib/school/activity/test/view";
import { isTooLong } from "@/lib/school/pupil/desk";
import type { Draft } from "@/lib/school/pupil/desk";

/** Typing is sent once it pauses, and every so often if it never does. */
export const SAVE_MS = { pause: 800, most: 4000 };

type Save = Extract<PupilSittingMove, { type: "save" }>;

/** A pupil's changes to their answers. Each is in the browser's storage until the server has it. */
export class Drafts {
  /** By the question's place. */
  shown: Readonly<Record<number, Draft>> = {};
  private readonly unconfirmed = new Set<number>();
  private readonly unsent = new Set<number>();
  private readonly listeners = new Set<() => void>();
  private readonly prefix: string;
  private timers: Partial<Record<keyof typeof SAVE_MS, ReturnType<typeof setTimeout>>> = {};

  /** Takes over whatever an earlier page left. */
  constructor(
    attemptId: string,
    private readonly send: (save: Save) => void,
  ) {
    this.prefix = `test-draft:${attemptId}:`;
    for (const key of storedKeys(this.prefix)) {
      const [place, draft] = [Number(key.slice(this.prefix.length)), readStored<Draft>(key)];
      if (!draft) continue;
      this.shown = { ...this.shown, [place]: draft };
      this.unconfirmed.add(place);
    }
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  change({ place, question, limit, stamp: seen }: SatQuestion, given: string[]): void {
    // The date orders the changes of two devices, and the count those of one whose date is wrong.
    const stamp = Math.max(seen + 1, (this.shown[place]?.stamp ?? 0) + 1, Date.now());
    const draft = { given, stamp, limit };
    writeStored(this.prefix + place, draft);
    this.shown = { ...this.shown, [place]: draft };
    this.unconfirmed.add(place);
    this.unsent.add(place);
    this.listeners.forEach((listener) => listener());
    if (question.choices) return this.flush();
    clearTimeout(this.timers.pause);
    this.timers.pause = setTimeout(this.flush, SAVE_MS.pause);
    this.timers.most ??= setTimeout(this.flush, SAVE_MS.most);
  }

  /** Sends now what is waiting for a pause. Of a text that is too long, it sends the beginning. */
  readonly flush = (): void => {
    Object.values(this.timers).forEach(clearTimeout);
    this.timers = {};
    for (const question of this.unsent) {
      const { given = [], stamp = 0, limit = 0 } = this.shown[question] ?? {};
      this.send({ type: "save", question, stamp, given: given.map((text) => cutTo(text, limit)) });
    }
    this.unsent.clear();
  };

  /** Sends all that the server is not known to have. It ignores what it has already. */
  resend(): void {
    this.unconfirmed.forEach((place) => this.unsent.add(place));
    this.flush();
  }

  /** Forgets what the server has in full, so that a shared device keeps nobody's answers. */
  confirm(questions: SatQuestion[]): void {
    for (const { place, stamp } of questions) {
      const draft = this.shown[place];
      if (!draft || stamp < draft.stamp || !this.unconfirmed.has(place)) continue;
      this.unconfirmed.delete(place);
      if (stamp > draft.stamp || !isTooLong(draft)) this.unstore(place, stamp);
    }
  }

  /** At the end, the outbox keeps whatever is still on its way. */
  close(): void {
    this.resend();
    for (const key of storedKeys(this.prefix)) writeStored(key, undefined);
  }

  /** Another tab may have stored a later change. */
  private unstore(place: number, stamp: number): void {
    const key = this.prefix + place;
    if ((readStored<Draft>(key)?.stamp ?? 0) <= stamp) writeStored(key, undefined);
  }
}
