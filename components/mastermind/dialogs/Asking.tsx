"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Play } from "@/components/play/usePlay";
import type { MastermindMove } from "@/lib/mastermind/rules";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { BoardView } from "@/lib/mastermind/view";
import { KeepCodeDialog, ShareDialog } from "@/components/mastermind/challenge/ChallengeDialogs";
import { Confirm } from "./Confirm";
import { Help } from "./Help";
import { Review } from "./Review";
import type { RoundActions, RoundFacts } from "@/components/mastermind/round";
import type { Call } from "@/components/sync/useCall";

export type Topic =
  | {
      about:
        "showCode" | "newGame" | "keepCode" | "coach" | "quit" | "challenge" | "review" | "help";
    }
  | { about: "useSetup"; setup: BoardSetup };

interface Props {
  topic: Topic;
  play: Play<MastermindMove, BoardView>;
  round: RoundFacts;
  actions: RoundActions;
  call: Call["call"];
  onTopic: (topic: Topic | undefined) => void;
}

/** Whichever dialog is open over the board. */
export function Asking({ topic, play, round, actions, call, onTopic }: Props): ReactElement {
  const t = useTranslations("mastermind");
  const router = useRouter();
  const close = (): void => onTopic(undefined);
  const answer = (label: string, act: () => void): { label: string; onChoose: () => void } => ({
    label,
    onChoose: () => (close(), act()),
  });
  const confirm = (
    about: "showCode" | "coach" | "quit" | "useSetup",
    act: () => void,
  ): ReactElement => <Confirm about={about} answers={[answer(t("yes"), act)]} onNo={close} />;
  const start = (setup: BoardSetup, store: boolean): void =>
    call(() => actions.startWithSetup(setup, store, round.playId));

  switch (topic.about) {
    case "showCode":
      return confirm("showCode", () => play.send({ type: "showCode" }));
    case "coach":
      return confirm("coach", () => play.send({ type: "coach", on: true }));
    case "quit":
      return confirm("quit", () => router.push("/"));
    case "useSetup":
      return confirm("useSetup", () => start(topic.setup, true));
    case "newGame": {
      const answers = [
        answer(t("confirm.newCode"), () => start(play.view.setup, false)),
        answer(t("confirm.keepCode"), () => onTopic({ about: "keepCode" })),
      ];
      return <Confirm about="newGame" answers={answers} onNo={close} />;
    }
    case "keepCode":
      return <KeepCodeDialog round={round} actions={actions} onClose={close} />;
    case "challenge":
      return <ShareDialog round={round} actions={actions} onClose={close} />;
    case "review":
      return <Review playId={round.playId} rows={play.view.rows} onClose={close} />;
    case "help":
      return <Help onClose={close} />;
  }
}
