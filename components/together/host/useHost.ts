import { createContext, useContext } from "react";
import { useTranslations } from "use-intl";
import { request } from "@/components/sync/request";
import { useCall } from "@/components/sync/useCall";
import { useFollow } from "@/components/sync/useFollow";
import type { Followed, Pace } from "@/components/sync/useFollow";
import type { RefusalIn } from "@/components/sync/useRefusalWords";
import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import type { HostMove, HostView } from "@/lib/together/views";

type HostRefusal = Refusal<RefusalIn<"together">>;

const PACE: Pace<HostView> = {
  dueMs: ({ screen }) => (screen.isPaused ? undefined : screen.clock?.msLeft),
};

export interface Host extends Omit<Followed<HostView>, "accept" | "look"> {
  roomId: string;
  /** The host has said that nobody else sees this screen. */
  isPrivate: boolean;
  /** Makes the moves in turn, and resolves to why one was not made. */
  send: (...moves: HostMove[]) => Promise<HostRefusal | undefined>;
}

export function hostAddress(roomId: string, isPrivate: boolean, path = ""): string {
  return `/api/together/${roomId}${path}${isPrivate ? "" : "?public"}`;
}

/** Bypasses the outbox, since a stored press could move the game on when nobody expects it. */
export function useFollowedGame(roomId: string, isPrivate: boolean, first: Seen<HostView>): Host {
  const url = hostAddress(roomId, isPrivate);
  const { accept, view, version, seenAt, trouble } = useFollow(url, first, PACE);
  const send: Host["send"] = async (...moves) => {
    for (const move of moves) {
      const sent = await request<Seen<HostView>>(url, { body: move });
      if (!sent.ok) return sent.refusal;
      accept({ version: sent.value.version, view: sent.value.view });
      if (sent.value.refusal) return sent.value.refusal as HostRefusal;
    }
    return undefined;
  };
  return { roomId, isPrivate, view, version, seenAt, trouble, send };
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("The host's controls are outside the host's page.");
  return host;
}

export interface HostMoves {
  /** For a move that can be repeated harmlessly, and so need not wait for the one before. */
  make: (move: HostMove) => void;
  /** Ignores a second press until the first has been answered. */
  makeOnce: (moves: HostMove[], onDone?: () => void) => void;
  pending: boolean;
  failure: string | undefined;
  forget: () => void;
}

/** Each part of the page makes its own moves, so that a refusal stands beside its cause. */
export function useHostMoves(): HostMoves {
  const t = useTranslations("togetherHost");
  const { send } = useHost();
  const { call, pending, refusal, failure, forget } = useCall("together");
  return {
    make: (move) => call(() => send(move), { mayOverlap: true }),
    makeOnce: (moves, onDone) => call(() => send(...moves), { onDone }),
    pending,
    failure: refusal?.code === "unreachable" ? t("notSent") : failure,
    forget,
  };
}
