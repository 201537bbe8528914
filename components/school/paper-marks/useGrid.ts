import { useState } from "react";
import type { Trouble } from "@/components/sync/outbox";
import { randomId } from "@/components/sync/random-id";
import { request } from "@/components/sync/request";
import { useFollow } from "@/components/sync/useFollow";
import { useOutbox } from "@/components/sync/useOutbox";
import { collect } from "@/lib/common/collect";
import { ok } from "@/lib/common/result";
import type { Refusal, Result } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import { withChange } from "@/lib/school/paper-marks/grid";
import type {
  GridMove,
  GridReply,
  GridRow,
  PaperGrid,
  RowChange,
} from "@/lib/school/paper-marks/grid";

type MarkMove = Extract<GridMove, { type: "mark" }>;
type Stored = Extract<GridReply, { row: GridRow }>;

export interface Grid extends PaperGrid {
  change: (change: RowChange) => void;
  /** Resolves to the pupil's id once their row is there. */
  addName: (name: string) => Promise<Result<string>>;
  look: () => Promise<void>;
  unsaved: number;
  trouble: Trouble | undefined;
}

/** The grid as the server has it, with the marks that are on their way, so typing never waits. */
export function useGrid(first: Seen<PaperGrid>, onRefused: (refusal: Refusal) => void): Grid {
  const url = `/api/rooms/${first.view.roomId}/paper`;
  const { view, version, trouble, look } = useFollow(url, first);
  const [replied, setReplied] = useState<Record<string, Stored>>({});
  // The server knows a pupil's version only while they have marks.
  const [chosen, setChosen] = useState<Record<string, string | undefined>>({});
  const note = (stored: Stored): void =>
    setReplied((known) => ({ ...known, [stored.row.playerId]: stored }));
  const outbox = useOutbox<MarkMove, GridReply>(url, (reply) =>
    "refusal" in reply ? onRefused(reply.refusal) : note(reply),
  );

  const latest = new Map(view.rows.map((row) => [row.playerId, row]));
  for (const stored of Object.values(replied))
    if (stored.version > version) latest.set(stored.row.playerId, stored.row);
  const pending = collect(outbox.pending, ({ playerId }) => playerId);
  const rows = [...latest.values()].map((row) =>
    (pending.get(row.playerId) ?? []).reduce(withChange, {
      ...row,
      version: row.version ?? chosen[row.playerId],
    }),
  );

  return {
    ...view,
    rows,
    look,
    unsaved: outbox.pending.length,
    trouble: outbox.trouble ?? trouble,
    change(change) {
      if (change.version) setChosen((known) => ({ ...known, [change.playerId]: change.version }));
      outbox.send({ type: "mark", id: randomId(), ...change });
    },
    async addName(name) {
      const sent = await request<GridReply>(url, { body: { type: "add", name } });
      if (!sent.ok) return sent;
      if ("refusal" in sent.value) return { ok: false, refusal: sent.value.refusal };
      note(sent.value);
      return ok(sent.value.row.playerId);
    },
  };
}
