import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useOptionsInWords as useGameInWords } from "@/components/together/opening/OptionFields";
import { Icon } from "@/components/ui/Icon";
import { isTest, isTogether, secondsOf, whenOf } from "@/lib/school/opening/draft";
import { HowFields } from "./HowFields";
import styles from "./RoomForm.module.css";
import shared from "@/components/school/room/Rooms.module.css";
import type { Drafting } from "./useDrafting";

function useOptionsInWords({ draft, stock }: Drafting): string[] {
  const t = useTranslations();
  const game = useGameInWords(draft.options);
  const scoreboard = t(`rooms.facts.${draft.scoreboard}`);
  if (draft.subject !== "quiz") return [scoreboard];
  if (whenOf(draft) === "paper")
    return [t("rooms.form.orders.written"), t("rooms.facts.onRelease")];
  const marking = `${t("marking.label")}: ${t(`marking.names.${draft.marking}`)}`;
  if (isTogether(draft)) return [...game, marking];
  const answering = t(`rooms.facts.${draft.answering}`);
  if (isTest(draft)) {
    const order = t(`rooms.form.orders.${draft.isShuffled ? "shuffled" : "written"}`);
    return [order, answering, marking, t("rooms.facts.onRelease")];
  }
  const seconds = secondsOf(draft, stock);
  const time =
    seconds === null
      ? t("rooms.controls.untimed")
      : seconds > 0 &&
        t("rooms.form.time", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
  return [time || [], answering, marking, t(`rooms.facts.${draft.reveal}`), scoreboard].flat();
}

/** The options that are rarely changed, folded away behind their values. */
export function MoreOptions(props: Drafting & { usualName: string | undefined }): ReactElement {
  const t = useTranslations("rooms.form");
  const values = useOptionsInWords(props);
  return (
    <details className={styles.more}>
      <summary>
        <Icon name="down" />
        <b>{t("more")}</b>{" "}
        <span className={shared.facts}>
          {values.map((value) => (
            <span key={value}>{value}</span>
          ))}
        </span>
      </summary>
      <div className={styles.columns}>
        <HowFields {...props} />
      </div>
    </details>
  );
}
