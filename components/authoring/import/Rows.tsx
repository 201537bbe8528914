import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { toggled } from "@/components/ui/toggled";
import type { Mend } from "@/lib/formats/mends";
import type { ListName, Pages, Preview, PreviewRow, RowPage } from "@/lib/formats/preview";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { MendDialog } from "./MendDialog";
import { Row } from "./Row";
import styles from "./Rows.module.css";

interface Props {
  preview: Preview;
  choices: ImportChoices;
  onChoose(changes: ImportChoices): void;
  onTurn(pages: Pages): void;
}

/** Every item of the file: first those that need a look, then the rest. */
export function Rows({ preview, choices, onChoose, onTurn }: Props): ReactElement {
  const t = useTranslations("importing");
  const [mending, setMending] = useState<PreviewRow>();
  const { lists, quizzes, thumbnails, unusableCount, doubtCount } = preview;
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
        <Pager {...lists[name]} title={title} onTurn={(page) => onTurn({ [name]: page })} />
      </div>
      <ul aria-label={title}>
        {lists[name].rows.map((row) => (
          <Row
            key={row.key}
            row={row}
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

function Pager(props: RowPage & { title: string; onTurn(page: number): void }): ReactNode {
  const { page, size, total, title, onTurn } = props;
  const t = useTranslations("importing.pages");
  const count = Math.ceil(total / size);
  if (count < 2) return null;
  return (
    <div role="group" aria-label={t("of", { title })} className={styles.pager}>
      <Button
        tone="quiet"
        icon="back"
        aria-label={t("previous")}
        onClick={() => onTurn((page + count - 1) % count)}
      />
      <select
        aria-label={t("page")}
        value={page}
        onChange={({ target }) => onTurn(target.selectedIndex)}
      >
        {Array.from({ length: count }, (_, index) => (
          <option key={index} value={index}>
            {t("range", {
              first: index * size + 1,
              last: Math.min(total, (index + 1) * size),
              total,
            })}
          </option>
        ))}
      </select>
      <Button
        tone="quiet"
        icon="forward"
        aria-label={t("next")}
        onClick={() => onTurn((page + 1) % count)}
      />
    </div>
  );
}
