import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Tick } from "@/components/ui/Field";
import { toggled } from "@/components/ui/toggled";
import type { Mend } from "@/lib/formats/mends";
import type { ListName, Pages, Preview, PreviewRow } from "@/lib/formats/preview";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { MendDialog } from "./MendDialog";
import { PageTurner } from "./PageTurner";
import { Row } from "./Row";
import styles from "./Rows.module.css";
import { Legend } from "./SourceLines";
import type { Teller } from "./SourceLines";

interface Props {
  preview: Preview;
  choices: ImportChoices;
  teller: Teller;
  onChoose(changes: ImportChoices): void;
  onTurn(pages: Pages): void;
}

/** Every item of the file: first those that need a look, then the rest. */
export function Rows({ preview, choices, teller, onChoose, onTurn }: Props): ReactElement {
  const t = useTranslations("importing");
  const [mending, setMending] = useState<PreviewRow>();
  const { lists, quizzes, rounds, thumbnails, unusableCount, doubtCount } = preview;
  const firstList = lists.flagged.total > 0 ? "flagged" : "others";
  const placeOf = ({ place }: PreviewRow): string =>
    t(`places.${place.unit}`, { number: place.number });

  function mend({ key }: PreviewRow, mended: Mend | undefined): void {
    const leftOut = toggled(choices.leftOut, key, false);
    onChoose({ mends: { ...choices.mends, [key]: mended }, leftOut });
    setMending(undefined);
  }

  const list = (name: ListName, title: string, beside: ReactNode): ReactElement => (
    <div className={styles.list}>
      <div className={styles.top}>
        <h3>{title}</h3>
        {beside}
        <PageTurner {...lists[name]} title={title} onTurn={(page) => onTurn({ [name]: page })} />
      </div>
      {name === firstList && lists[name].rows.some((row) => row.lines?.length) && <Legend />}
      <ul aria-label={title}>
        {lists[name].rows.map((row) => (
          <Row
            key={row.key}
            row={row}
            teller={teller}
            place={placeOf(row)}
            sheetName={quizzes.length > 1 ? quizzes[row.quiz]?.name : undefined}
            thumbnail={row.question.picture && thumbnails[row.question.picture.hash]}
            isLeftOut={choices.leftOut?.includes(row.key) ?? false}
            onLeaveOut={(isOut) => onChoose({ leftOut: toggled(choices.leftOut, row.key, isOut) })}
            onOpen={() => setMending(row)}
            onMend={(mended) => mend(row, mended)}
          />
        ))}
      </ul>
    </div>
  );

  return (
    <>
      <div className={styles.swap}>
        {rounds && !choices.into && (
          <Tick
            label={t("roundsApart", { count: rounds.count })}
            checked={choices.roundsApart ?? rounds.areApart}
            // The quizzes are counted afresh, so those that were left out are others now.
            onChange={({ target }) => onChoose({ roundsApart: target.checked, leftOutQuizzes: [] })}
          />
        )}
        <Tick
          label={t("swap")}
          checked={choices.swap ?? false}
          onChange={({ target }) => onChoose({ swap: target.checked })}
        />
        {choices.swap && <small>{t("swapHint")}</small>}
      </div>
      {lists.flagged.total > 0 &&
        list(
          "flagged",
          t("rows.flagged"),
          <>
            {unusableCount > 0 && (
              <b className={styles.bad}>{t("unusable", { count: unusableCount })}</b>
            )}
            {doubtCount > 0 && <b className={styles.warn}>{t("doubts", { count: doubtCount })}</b>}
          </>,
        )}
      {lists.others.total > 0 &&
        list("others", t(lists.flagged.total > 0 ? "rows.others" : "rows.all"), null)}
      {mending && (
        <MendDialog
          title={t("mend.title", { place: placeOf(mending) })}
          // The preview may not have heard of the latest mend yet.
          question={{
            picture: mending.question.picture,
            ...(choices.mends?.[mending.key] ?? mending.question),
          }}
          onMend={(mended) => mend(mending, mended)}
          onRevert={choices.mends?.[mending.key] && (() => mend(mending, undefined))}
          onClose={() => setMending(undefined)}
        />
      )}
    </>
  );
}
