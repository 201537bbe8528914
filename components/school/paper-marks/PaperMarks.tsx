"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { DrawnInBrowser } from "@/components/ui/DrawnInBrowser";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import { useHydrated } from "@/components/ui/useHydrated";
import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import { isAbsent, needsVersion } from "@/lib/school/paper-marks/grid";
import type { PaperGrid } from "@/lib/school/paper-marks/grid";
import { VERSION_COLUMN } from "@/lib/school/paper-marks/steps";
import shared from "@/components/school/room/Rooms.module.css";
import { AddName } from "./AddName";
import { InHand } from "./InHand";
import styles from "./PaperMarks.module.css";
import { RowButton } from "./RowButton";
import { Table } from "./Table";
import { focusCell, useEntry } from "./useEntry";
import { useGrid } from "./useGrid";
import type { Grid } from "./useGrid";

function Top({ grid }: { grid: Grid }): ReactElement {
  const t = useTranslations("paperMarks");
  const { roomId, rows, paperCode: code, unsaved } = grid;
  const room = `${ROOMS_PATH}/${roomId}`;
  const done = rows.filter((row) => !isAbsent(row)).length;
  return (
    <header className={styles.top}>
      <LinkButton
        href={grid.isOnPaper ? ROOMS_PATH : room}
        tone="quiet"
        icon="back"
        aria-label={t(grid.isOnPaper ? "toRooms" : "toRoom")}
      />
      <div className={styles.title}>
        <h1>
          {t("title")}: <bdi>{grid.name}</bdi>
        </h1>
        <p className={shared.facts}>
          {grid.className !== null && <bdi>{grid.className}</bdi>}
          {code && <span>{t("paper", { code })}</span>}
          <span>{t("progress", { done, count: rows.length })}</span>
        </p>
      </div>
      <div className={styles.tools}>
        <p className={styles.saving} data-saved={unsaved === 0}>
          <Icon name={unsaved === 0 ? "check" : "clock"} /> {t(unsaved === 0 ? "saved" : "saving")}
        </p>
        <LinkButton tone="primary" icon="forward" href={`${room}/results`}>
          {t("results")}
        </LinkButton>
      </div>
    </header>
  );
}

export function PaperMarks({ first }: { first: Seen<PaperGrid> }): ReactElement {
  const t = useTranslations("paperMarks");
  const wordsFor = useRefusalWords("paperMarks");
  const hydrated = useHydrated();
  const [news, tell] = useState<string>();
  const onRefused = (refusal: Refusal): void => tell(wordsFor(refusal));
  const grid = useGrid(first, onRefused);
  const { rows, trouble } = grid;
  const [nameField, afterGrid] = [
    useRef<HTMLInputElement>(null),
    useRef<HTMLParagraphElement>(null),
  ];
  const entry = useEntry(grid, {
    onPasteRefused(refusal) {
      const where = refusal?.values?.label === undefined ? "" : t("pasteAt", refusal.values);
      tell(refusal && `${t("notPasted")} ${where} ${wordsFor(refusal)}`);
    },
    // One key too many must not overwrite the last mark.
    onEnd: () => (grid.className === null ? nameField.current : afterGrid.current)?.focus(),
  });
  const usualRow = rows.find(isAbsent) ?? rows[0];
  const activeRow = rows.find(({ playerId }) => playerId === entry.active?.playerId) ?? usualRow;

  // Typing begins at the first pupil without marks, and then at each name that is added.
  const [wanted, want] = useState({ playerId: first.view.rows.find(isAbsent)?.playerId });
  const wantedRow = rows.find(({ playerId }) => playerId === wanted.playerId);
  const begin = useEffectEvent(() => {
    if (!wantedRow) return rows.length === 0 && nameField.current?.focus();
    const column = needsVersion(grid, wantedRow) ? VERSION_COLUMN : 0;
    focusCell({ playerId: wantedRow.playerId, column });
  });
  useEffect(() => void (hydrated && begin()), [hydrated, wanted]);

  return (
    <AuthorPage className={classes(shared.page, styles.page)}>
      <Top grid={grid} />
      {grid.isReleased && <Notice tone="warn">{t("released")}</Notice>}
      <div className={styles.notices}>
        {trouble && (
          <Notice tone="warn">
            {["reconnecting", "failing"].includes(trouble)
              ? t("reconnecting")
              : wordsFor({ code: trouble })}
          </Notice>
        )}
        {news && (
          <Notice tone="bad">
            <div className={shared.warning}>
              <p>{news}</p>
              <Button
                tone="quiet"
                icon="cross"
                aria-label={t("dismiss")}
                onClick={() => tell(undefined)}
              />
            </div>
          </Notice>
        )}
      </div>
      {activeRow ? (
        <>
          <InHand layout={grid} row={activeRow} column={entry.active?.column ?? 0}>
            <RowButton key={activeRow.playerId} grid={grid} row={activeRow} onRefused={onRefused} />
          </InHand>
          <DrawnInBrowser size={rows.length * grid.questions.length}>
            <Table grid={grid} entry={entry} activeRow={activeRow} />
          </DrawnInBrowser>
        </>
      ) : (
        <p className={shared.card}>{t("empty")}</p>
      )}
      <div className={styles.foot}>
        <AddName ref={nameField} grid={grid} onAdded={(playerId) => want({ playerId })} />
        <p ref={afterGrid} tabIndex={-1} className={shared.aside}>
          {t("help")}
        </p>
      </div>
    </AuthorPage>
  );
}
