"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { buttonClasses, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { queryOf } from "@/lib/school/classes/day-range";
import type { DayRange } from "@/lib/school/classes/day-range";
import { classAverageOf } from "@/lib/school/classes/markbook";
import type { Markbook } from "@/lib/school/classes/markbook";
import shared from "./Classes.module.css";
import styles from "./Markbook.module.css";
import { RangeForm } from "./RangeForm";
import { useMarkWords } from "./useMarkWords";

const PROVISIONAL = "*";

/** The latest room stands nearest the names. */
function MarkbookTable({
  markbook,
  printPath,
}: {
  markbook: Markbook;
  printPath: string;
}): ReactElement {
  const t = useTranslations("classes");
  const words = useMarkWords();
  const rooms = markbook.rooms.toReversed();
  return (
    <div className={styles.scroller} role="region" aria-label={t("pages.markbook")} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t("markbook.pupil")}</th>
            <th scope="col">{t("markbook.average")}</th>
            {rooms.map(({ id, name, day, outOf, isOpen, isAnonymous, waiting }) => (
              <th key={id} scope="col">
                <Link href={`/quizmaster/rooms/${id}/results`} title={name}>
                  {name}
                </Link>
                <small suppressHydrationWarning>{words.day(day)}</small>
                <small>{t("markbook.outOf", { outOf })}</small>
                {isOpen && <small className={styles.flag}>{t("markbook.open")}</small>}
                {waiting > 0 && (
                  <small className={styles.flag}>{t("markbook.waiting", { count: waiting })}</small>
                )}
                {isAnonymous && <small className={styles.flag}>{t("markbook.anonymous")}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {markbook.pupils.map(({ playerId, name, isGuest, average, marks, waiting }) => (
            <tr key={playerId}>
              <th scope="row">
                <Link href={`${printPath}&pupil=${playerId}`}>
                  {isGuest ? t("markbook.guestNamed", { name }) : name}
                </Link>
              </th>
              <td>
                {words.share(average)}
                {waiting.some(Boolean) && PROVISIONAL}
              </td>
              {marks.toReversed().map((mark, at) => (
                <td key={at} className={typeof mark === "number" ? undefined : styles.reason}>
                  {words.mark(mark)}
                  {Boolean(waiting.at(-1 - at)) && PROVISIONAL}
                  {rooms[at]?.teams?.[playerId] && (
                    <small className={styles.team}>
                      {" "}
                      <bdi>{rooms[at].teams[playerId]}</bdi>
                    </small>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("markbook.classAverage")}</th>
            <td>{words.share(classAverageOf(rooms))}</td>
            {rooms.map(({ id, meanScore }) => (
              <td key={id}>{words.mean(meanScore)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

export function MarkbookPage(props: {
  classId: string;
  range: DayRange;
  markbook: Markbook;
}): ReactElement {
  const { classId, range, markbook } = props;
  const t = useTranslations("classes.markbook");
  const printPath = `${CLASSES_PATH}/${classId}/markbook/print?${queryOf(range)}`;
  const [hasRooms, hasRange] = [markbook.rooms.length > 0, range.from !== "" || range.to !== ""];
  return (
    <>
      <div className={classes(styles.tools, "screen-only")}>
        <RangeForm range={range} />
        {hasRooms && (
          <div className={shared.tools}>
            <LinkButton icon="print" href={printPath}>
              {t("print")}
            </LinkButton>
            {(["xlsx", "csv"] as const).map((format) => (
              <a
                key={format}
                className={buttonClasses({})}
                href={`/api/classes/${classId}/markbook?as=${format}&${queryOf(range)}`}
                download
              >
                <Icon name="download" />
                {t(format)}
              </a>
            ))}
          </div>
        )}
      </div>
      {hasRooms ? (
        <div className={shared.section}>
          <MarkbookTable markbook={markbook} printPath={printPath} />
          {markbook.rooms.some(({ waiting }) => waiting > 0) && (
            <p className={shared.aside}>
              {PROVISIONAL} {t("aboutWaiting")}
            </p>
          )}
          {markbook.rooms.some(({ countsErased }) => countsErased) && (
            <p className={shared.aside}>{t("aboutErased")}</p>
          )}
          <p className={shared.aside}>
            {t("aboutAverage")} {t("aboutDash")}
          </p>
        </div>
      ) : (
        <p className={shared.empty}>{t(hasRange ? "emptyRange" : "empty")}</p>
      )}
    </>
  );
}
