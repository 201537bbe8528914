import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { FullScreenButton } from "@/components/play/FullScreenButton";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import type { QuestionFace, ScreenView } from "@/lib/together/views";
import styles from "./Board.module.css";

function Position({ face: { tied, number, round } }: { face: QuestionFace }): ReactElement {
  const t = useTranslations("together");
  const count = round.questionCount;
  return (
    <p className={styles.position}>
      {tied ? t("tieBreak") : number ? t("question", { number, count }) : t("extraQuestion")}
    </p>
  );
}

/** Where the game stands, how a latecomer gets in, and the screen's own switches. */
export function Heading({ view, address }: { view: ScreenView; address: string }): ReactElement {
  const t = useTranslations("togetherBoard");
  const { stage, name, code } = view;
  const face = "question" in stage ? stage : undefined;
  const invites = address !== "" && stage.name !== "lobby" && stage.name !== "podium";
  return (
    <header className={styles.head}>
      {face && <Position face={face} />}
      <h1 dir="auto" className={stage.name === "lobby" ? styles.large : undefined}>
        {(face?.number && !face.tied && face.round.name) || name}
      </h1>
      {invites && (
        <p className={styles.late}>
          {t("join.late", { address })} <strong>{code}</strong>
        </p>
      )}
      <div className={styles.tools}>
        <FullScreenButton label={t("fullScreen")} />
        <MuteSwitch />
      </div>
    </header>
  );
}
