import { withRuling } from "@/lib/play/marks/ruling";
import type { Rulings } from "@/lib/play/marks/ruling";
import { GRACE_MS, msLeft } from "@/lib/play/round/round";
import { isTimekeeping, withTimeKept } from "@/lib/school/activity/timekeeping";
import type { Entry, Sitting, SittingEvent } from "./sitting";

function withEntry(sitting: Sitting, question: number, changes: Partial<Entry>): Sitting {
  const entries = sitting.entries.map((one, at) =>
    at === question ? { ...one, ...changes } : one,
  );
  return { ...sitting, entries };
}

/** A new answer is judged afresh, so a grade from re-marking the old one must go. */
function withoutRegrade({ rulings, questions }: Sitting, question: number): Rulings {
  return Object.values(rulings)
    .filter(({ covers, regrade }) => regrade && covers.questionId === questions[question]?.id)
    .reduce((left, { covers }) => withRuling(left, { covers }), rulings);
}

function withTime(before: Sitting, ms: number): Sitting {
  const sitting = { ...before, allowedMs: before.allowedMs + ms };
  const { clock } = sitting;
  switch (clock.status) {
    case "waiting":
      return sitting;
    case "running":
      return { ...sitting, clock: { ...clock, buzzerAt: clock.buzzerAt + ms } };
    case "paused":
      return { ...sitting, clock: { ...clock, msLeft: clock.msLeft + ms } };
    case "over": {
      if (clock.reason === "handedIn")
        return { ...sitting, clock: { ...clock, msLeft: clock.msLeft + ms } };
      // The pupil could now write the same again, so what came late is in time.
      const entries = sitting.entries.map(({ late, ...entry }) =>
        late ? { ...entry, response: late } : entry,
      );
      return { ...sitting, entries, clock: { status: "paused", msLeft: ms, cause: "timeGiven" } };
    }
  }
}

export function applyToSitting(sitting: Sitting, event: SittingEvent): Sitting {
  if (isTimekeeping(event)) return withTimeKept(sitting, event);
  switch (event.type) {
    case "started":
    case "resumed": {
      const buzzerAt = event.at + msLeft(sitting, event.at);
      return { ...sitting, clock: { status: "running", buzzerAt } };
    }
    case "paused": {
      const left = msLeft(sitting, event.at);
      return { ...sitting, clock: { status: "paused", msLeft: left, cause: event.cause } };
    }
    case "timeAdded":
      return withTime(sitting, event.ms);
    case "saved": {
      const { question, stamp, response } = event;
      const saved = withEntry(sitting, question, { stamp, response });
      return { ...saved, rulings: withoutRegrade(sitting, question) };
    }
    case "savedLate":
      return withEntry(sitting, event.question, { stamp: event.stamp, late: event.response });
    case "flagged":
      return withEntry(sitting, event.question, { isFlagged: event.isFlagged });
    case "ended": {
      const { reason, at } = event;
      const clock = { status: "over", reason, msLeft: Math.max(0, msLeft(sitting, at)) } as const;
      return { ...sitting, clock, graceUntil: reason === "handedIn" ? 0 : at + GRACE_MS };
    }
    case "reopened": {
      const left = sitting.clock.status === "over" ? sitting.clock.msLeft : 0;
      return { ...sitting, clock: { status: "paused", msLeft: left, cause: "timeGiven" } };
    }
    case "sealed":
      return { ...sitting, graceUntil: 0 };
    case "satOnPaper": {
      const clock = { status: "over", reason: "handedIn", msLeft: 0 } as const;
      return { ...sitting, clock, paper: { version: event.version } };
    }
    case "takenUp":
      return { ...sitting, clock: { status: "waiting" }, paper: undefined };
    case "dropSet": {
      const others = sitting.dropped.filter((id) => id !== event.questionId);
      return { ...sitting, dropped: event.isDropped ? [...others, event.questionId] : others };
    }
    case "rulingsMade": {
      const rulings = event.rulings.reduce(withRuling, sitting.rulings);
      return { ...sitting, rulings, marking: event.marking ?? sitting.marking };
    }
  }
}
