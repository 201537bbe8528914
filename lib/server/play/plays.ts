import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Refusal } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game, Role, Seen } from "@/lib/play/game";
import type { Encounter } from "@/lib/play/round/encounters";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { recordPlayerScores } from "@/lib/server/family/history/player-scores";
import { recordEncounters } from "@/lib/server/family/household/encounters";
import { newId } from "@/lib/server/ids";
import { prepared } from "@/lib/server/prepared";
import { writeSetting } from "@/lib/server/settings";
import { events, plays } from "@/lib/server/tables/play";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { readSnapshots, storeSnapshots } from "./snapshots";

export interface GameDefinition<Setup, State, Move, Event, View> {
  /** Stored with each play, and the first part of its address. */
  name: string;
  rules: Game<Setup, State, Move, Event, View>;
  setupSchema: z.ZodType<Setup>;
  eventSchema: z.ZodType<Event>;
  moveSchema: z.ZodType<Move>;
  /** Stored beside the play whenever its standing changes, and with each event after its end. */
  summarise?(state: State): unknown;
  /** Who has met which question. Stored only while no clock runs, to keep timed answers quick. */
  encounters?(state: State): Encounter[];
  /** Exempts the host from `MOST_EVENTS`: a teacher must always be able to rule and to end. */
  isHostedByTeacher?: boolean;
  /** In place of `MOST_EVENTS`. */
  mostEvents?: number;
}

export interface Replayed<State> {
  version: number;
  state: State;
}

const REMEMBERED_PLAYS = 500;
/** Several times the longest show. Passing and pausing could otherwise go on for ever. */
export const MOST_EVENTS = 5000;

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterSetupChanges?: number };

/** Drops the cached states. Call it after changing a stored setup, as merging players does. */
export function discardReplays(): void {
  shared.quizmasterSetupChanges = (shared.quizmasterSetupChanges ?? 0) + 1;
}

const selectEventsAfter = prepared((db) =>
  db
    .select({ event: events.event })
    .from(events)
    .where(
      and(
        eq(events.playId, sql.placeholder("playId")),
        gt(events.number, sql.placeholder("version")),
      ),
    )
    .orderBy(asc(events.number))
    .prepare(),
);

const insertEvent = prepared((db) =>
  db
    .insert(events)
    .values({
      playId: sql.placeholder("playId"),
      number: sql.placeholder("number"),
      at: sql.placeholder("at"),
      event: sql.placeholder("event"),
    })
    .prepare(),
);

const updatePlay = prepared((db) =>
  db
    .update(plays)
    .set({
      standing: sql`${sql.placeholder("standing")}`,
      summary: sql`${sql.placeholder("summary")}`,
    })
    .where(eq(plays.id, sql.placeholder("playId")))
    .prepare(),
);

/** The plays of one game: each a stored setup and an append-only list of events. */
export class PlayStore<Setup extends object, State, Move, Event, View> {
  /** Cached states, to avoid full replays. Later events are always read, so none is stale. */
  private readonly remembered = new Map<string, Replayed<State>>();
  private setupChanges = shared.quizmasterSetupChanges;

  constructor(readonly game: GameDefinition<Setup, State, Move, Event, View>) {}

  /** A setup's `quizzes` are stored apart from it, once per distinct content. */
  create(
    db: Database,
    groupId: string,
    { quizzes = [], ...setup }: Setup & { quizzes?: QuizSnapshot[] },
    now: number,
  ): string {
    const id = newId();
    const { name, rules, setupSchema } = this.game;
    const standing = rules.standing(rules.start(setupSchema.parse({ ...setup, quizzes })));
    transaction(db, () => {
      db.insert(plays).values({ id, game: name, groupId, setup, standing, createdAt: now }).run();
      storeSnapshots(db, id, quizzes);
      if (standing === "running") writeSetting(db, "heartbeat", String(now));
    });
    return id;
  }

  /** The whole state, secrets included. For the server alone. */
  state(db: Database, playId: string, now: number): State {
    return this.current(db, playId, now).state;
  }

  /** Whether it can be read without a replay from its start. */
  remembers(playId: string): boolean {
    return this.remembered.has(playId);
  }

  look(db: Database, playId: string, role: Role, now: number): Seen<View> {
    return this.seen(this.current(db, playId, now), role, now);
  }

  /** Returns once the move is on disk. A repeated or stale move just gets the current view. */
  move(db: Database, playId: string, role: Role, move: Move, now: number): Seen<View> {
    const { refusal, ...after } = this.advance(db, playId, role, move, now);
    return { ...this.seen(after, role, now), ...(refusal && { refusal }) };
  }

  /** Like `move`, but returns the state, for a caller that makes its own view. */
  advance(
    db: Database,
    playId: string,
    role: Role,
    move: Move,
    now: number,
  ): Replayed<State> & { refusal?: Refusal } {
    const before = this.storeDue(db, playId, now);
    const decided = this.game.rules.decide(before.state, move, role, now);
    if (!decided.ok) {
      return decided.refusal.code === STALE ? before : { ...before, refusal: decided.refusal };
    }
    const isTeachers = role === "host" && this.game.isHostedByTeacher;
    if (before.version >= (this.game.mostEvents ?? MOST_EVENTS) && !isTeachers) {
      return { ...before, refusal: { code: "playFull" } };
    }
    return this.append(db, playId, before, decided.value, now);
  }

  interrupt(db: Database, playId: string, lastBeat: number, now: number): void {
    const before = this.replay(db, playId);
    this.append(db, playId, before, this.game.rules.interrupted(before.state, lastBeat), now);
  }

  private seen({ version, state }: Replayed<State>, role: Role, now: number): Seen<View> {
    return { version, view: this.game.rules.view(state, role, now) };
  }

  /** The state now. On a full disk, events that are due are applied now and stored later. */
  current(db: Database, playId: string, now: number): Replayed<State> {
    const stored = unlessDiskIsFull(db, () => this.storeDue(db, playId, now));
    if (stored) return stored;
    const before = this.replay(db, playId);
    return {
      ...this.after(before, this.game.rules.due(before.state, now)),
      version: before.version,
    };
  }

  private storeDue(db: Database, playId: string, now: number): Replayed<State> {
    const before = this.replay(db, playId);
    return this.append(db, playId, before, this.game.rules.due(before.state, now), now);
  }

  private replay(db: Database, playId: string): Replayed<State> {
    if (this.setupChanges !== shared.quizmasterSetupChanges) this.remembered.clear();
    this.setupChanges = shared.quizmasterSetupChanges;
    const known = this.remembered.get(playId) ?? this.begin(db, playId);
    const later = selectEventsAfter(db)
      .all({ playId, version: known.version })
      .map(({ event }) => this.game.eventSchema.parse(JSON.parse(event)));
    return this.remember(db, playId, this.after(known, later));
  }

  private begin(db: Database, playId: string): Replayed<State> {
    const { name, rules, setupSchema } = this.game;
    const play = db.select().from(plays).where(eq(plays.id, playId)).get();
    if (play?.game !== name) throw new Error(`There is no ${name} play ${playId}.`);
    const setup = setupSchema.parse({ ...play.setup, quizzes: [] });
    return { version: 0, state: rules.start({ ...setup, quizzes: readSnapshots(db, playId) }) };
  }

  private after(before: Replayed<State>, added: Event[]): Replayed<State> {
    const state = added.reduce((so, event) => this.game.rules.apply(so, event), before.state);
    return { version: before.version + added.length, state };
  }

  private append(
    db: Database,
    playId: string,
    before: Replayed<State>,
    added: Event[],
    now: number,
  ): Replayed<State> {
    if (added.length === 0) return before;
    const after = this.after(before, added);
    const standing = this.game.rules.standing(after.state);
    transaction(db, () => {
      added.forEach((event, offset) => {
        const number = before.version + offset + 1;
        insertEvent(db).run({ playId, number, at: now, event: JSON.stringify(event) });
      });
      if (standing !== "running")
        recordEncounters(db, playId, this.game.encounters?.(after.state) ?? [], now);
      if (standing !== "finished" && standing === this.game.rules.standing(before.state)) return;
      const summary = this.game.summarise?.(after.state);
      updatePlay(db).run({ playId, standing, summary: summary ? JSON.stringify(summary) : null });
      if (standing === "finished" && !this.game.isHostedByTeacher) recordPlayerScores(db, playId);
      // The heartbeat stops while no clock runs, and an old one would look like a crash.
      if (standing === "running") writeSetting(db, "heartbeat", String(now));
    });
    return this.remember(db, playId, after);
  }

  private remember(db: Database, playId: string, replayed: Replayed<State>): Replayed<State> {
    // Nothing is cached inside a caller's transaction, which may yet be rolled back.
    if (db.$client.inTransaction) return replayed;
    this.remembered.delete(playId);
    this.remembered.set(playId, replayed);
    const [longestUnused = ""] = this.remembered.keys();
    if (this.remembered.size > REMEMBERED_PLAYS) this.remembered.delete(longestUnused);
    return replayed;
  }
}
