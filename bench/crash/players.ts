import type Sqlite from "better-sqlite3";
import { dealPackShow, newDevice } from "@/bench/scene";
import type { Seen } from "@/lib/play/game";
import type { RoundMove } from "@/lib/play/round/moves";
import type { RoundView } from "@/lib/play/round/view";
import { allQuestionsOf } from "@/lib/school/opening/opening";
import type { PupilView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import type { ShowView } from "@/lib/show/view";
import { ScratchRoom } from "@/testing/room";
import type { Line } from "./line";
import { findingOf, STARTED_AGO_MS } from "./worker";
import type { Finding, Worker } from "./worker";

/** A round of 100 questions, and how its moves are sent. With no move, `send` begins it. */
type Paper = (line: Line, move?: RoundMove) => Promise<{ playId: string; round: RoundView }>;

/** Read from the rows themselves, so that no fault in replay can hide one in storing. */
const TYPED_IN_PLAY = `
  select coalesce(event ->> '$.typed', event ->> '$.event.typed') as typed
  from events where play_id = ? and typed is not null order by number`;

class Player implements Worker {
  acknowledged = 0;
  private readonly typedIn = new Map<string, string[]>();
  private place: Awaited<ReturnType<Paper>> | undefined;
  private unanswered: string | undefined;

  constructor(private readonly papers: Paper[]) {}

  async sendNext(line: Line): Promise<void> {
    if (this.place?.round.status === "over") {
      this.papers.shift();
      this.place = undefined;
    }
    const [send] = this.papers;
    if (!send) throw new Error("A player ran out of questions.");
    if (this.place?.round.status !== "running") {
      this.place = await send(line, this.place && { type: "resume" });
      return;
    }
    const { playId, round } = this.place;
    const typed = (this.unanswered = `answer ${this.acknowledged + 1}`);
    const before = this.typedIn.get(playId) ?? [];
    this.typedIn.set(playId, before);
    this.place = await send(line, { type: "answer", question: round.step, typed });
    before.push(typed);
    this.unanswered = undefined;
    this.acknowledged += 1;
  }

  audit(client: Sqlite.Database): Finding {
    const select = client.prepare(TYPED_IN_PLAY).pluck();
    const stored = [...this.typedIn.keys()].flatMap((playId) => select.all(playId));
    const acknowledged = [...this.typedIn.values()].flat();
    return findingOf(stored, acknowledged, [...acknowledged, this.unanswered]);
  }
}

function paperInRoom(room: ScratchRoom, name: string): Paper {
  const device = newDevice();
  const path = `/api/rooms/${room.id}/pupils/${room.join(name, device.id).playerId}`;
  let attemptId = "";
  return async (line, move) => {
    const message = move ? { type: "quiz", attemptId, move } : { type: "begin", number: 1 };
    const { attempt } = (await line.deliver<Seen<PupilView>>(path, device.cookie, message)).view;
    if (attempt?.kind !== "quiz") throw new Error("An acknowledged beginning was lost.");
    attemptId = attempt.id;
    return { playId: attemptId, round: attempt.view };
  };
}

function paperAtHome(db: Database): Paper {
  const device = newDevice();
  const playId = dealPackShow(db, device);
  return async (line, move = { type: "start" }) => {
    const message = { type: "round", round: 0, move };
    const path = `/api/plays/${playId}`;
    const { view } = await line.deliver<Seen<ShowView>>(path, device.cookie, message);
    if (view.stage !== "round") throw new Error("The show has left its first round.");
    return { playId, round: view.turn.round };
  };
}

/** A class that goes through one room after another. */
export function pupils(db: Database, authorId: string, count: number, papers: number): Worker[] {
  const plan = { task: allQuestionsOf(["general-knowledge-1"]), seconds: 3600 };
  const rooms = Array.from({ length: papers }, () =>
    new ScratchRoom(db, authorId, plan, [], Date.now() - STARTED_AGO_MS).start(),
  );
  return Array.from(
    { length: count },
    (_, seat) => new Player(rooms.map((room) => paperInRoom(room, `Pupil ${seat}`))),
  );
}

export function contenders(db: Database, count: number, papers: number): Worker[] {
  return Array.from(
    { length: count },
    () => new Player(Array.from({ length: papers }, () => paperAtHome(db))),
  );
}
