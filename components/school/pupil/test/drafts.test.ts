import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "@/components/sync/outbox";
import type { SatQuestion } from "@/lib/school/activity/test/view";
import { onDesk, progressOf } from "@/lib/school/pupil/desk";
import { Drafts, SAVE_MS } from "./drafts";

beforeEach(() => {
  vi.useFakeTimers({ now: 1000 });
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function sat(changes: Partial<SatQuestion> = {}, choices?: string[]): SatQuestion {
  const question = { type: "typed", text: "?", language: "en", marks: 1, choices } as const;
  const blank = { place: 0, given: [], stamp: 0, isFlagged: false, needed: 1, limit: 10 };
  return { ...blank, question: { ...question, blanks: { count: 1 } }, ...changes };
}

function page() {
  const sent: { given: string[]; stamp: number }[] = [];
  return { sent, drafts: new Drafts("attempt", (save) => sent.push(save)) };
}

test("a pick is sent at once, and typing after a pause, or now and then if it never pauses", () => {
  const { sent, drafts } = page();
  drafts.change(sat({}, ["a", "b"]), ["a"]);
  expect(sent).toHaveLength(1);
  drafts.change(sat({ place: 1 }), ["ni"]);
  drafts.change(sat({ place: 1 }), ["nile"]);
  expect(sent).toHaveLength(1);
  vi.advanceTimersByTime(SAVE_MS.pause);
  expect(sent.map(({ given }) => given)).toEqual([["a"], ["nile"]]);
  for (let ms = 0; ms < SAVE_MS.most; ms += 200) {
    drafts.change(sat({ place: 1 }), [`${ms}`]);
    vi.advanceTimersByTime(200);
  }
  expect(sent).toHaveLength(3);
});

test("a key press outlasts its page, and leaves the device once the server has it", () => {
  page().drafts.change(sat({ stamp: 5000 }), ["the  ni"]);
  const { sent, drafts } = page();
  drafts.resend();
  expect(sent).toMatchObject([{ given: ["the  ni"], stamp: 5001 }]);
  expect(onDesk(sat({ stamp: 5000 }), drafts.shown[0]).isSaved).toBe(false);

  const tidied = sat({ stamp: 5001, given: ["the ni"] });
  drafts.confirm([tidied]);
  expect(Object.keys(localStorage)).toEqual([]);
  expect(onDesk(tidied, drafts.shown[0])).toMatchObject({ given: ["the  ni"], isSaved: true });
  const elsewhere = sat({ stamp: 5002, given: ["Nile"] });
  expect(onDesk(elsewhere, drafts.shown[0])).toMatchObject({ given: ["Nile"], isSaved: true });
});

test("the beginning of a text that is too long is sent, and the whole is kept until the end", () => {
  const { sent, drafts } = page();
  drafts.change(sat(), ["much too long for it"]);
  drafts.flush();
  expect(sent).toMatchObject([{ given: ["much too l"] }]);
  drafts.confirm([sat(sent[0])]);
  expect(page().drafts.shown[0].given).toEqual(["much too long for it"]);
  drafts.close();
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a question is partly answered while any of its needed texts is empty", () => {
  const progress = [[], ["", " "], ["a", ""], ["a", "b"]].map((given) =>
    progressOf(sat({ given, needed: 2 })),
  );
  expect(progress).toEqual(["blank", "blank", "partly", "answered"]);
});

test("offline, a newer save takes an older one's place in the queue, ahead of handing in", () => {
  vi.stubGlobal("fetch", () => new Promise(() => {}));
  const outbox = new Outbox<string, unknown>("/seat");
  for (let count = 1; count <= 300; count++) outbox.send(`save ${count}`, `question-${count % 2}`);
  outbox.send("hand in");
  outbox.send("save 302", "question-0");
  const queue = ["save 1", "save 302", "save 299", "hand in"];
  expect(outbox.state.pending).toEqual(queue);
  const reloaded = new Outbox<string, unknown>("/seat");
  reloaded.open(() => {});
  expect(reloaded.state.pending).toEqual(queue);
});
