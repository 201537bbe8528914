"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { queryOf } from "@/lib/school/classes/day-range";
import type { DayRange } from "@/lib/school/classes/day-range";
import { shareOfMark } from "@/lib/school/classes/markbook";
import type { Markbook, MarkbookPupil, MarkbookRoom } from "@/lib/school/classes/markbook";
import type { StoredClass } from "@/lib/server/school/classes/classes";
import shared from "./Classes.module.css";
import styles from "./Printouts.module.css";
import { useMarkWords } from "./useMarkWords";

/** A room with what every pupil's page says of it. */
interface Line extends MarkbookRoom {
  date: string;
  label: string;
  classShare: string;
}

function PupilPage(props: { pupil: MarkbookPupil; lines: Line[]; about: string }): ReactElement {
  const { name, marks, waiting, average } = props.pupil;
  const t = useTranslations("classes.markbook");
  const words = useMarkWords();
  const taken = marks.filter((mark) => typeof mark === "number").length;
  const held = marks.filter((mark) => mark !== "none").length;
  const countsErased = props.lines.some((line, at) => line.countsErased && marks[at] !== "none");
  return (
    <>
      <header className={styles.head}>
        <div>
          <h2>{name}</h2>
          <p suppressHydrationWarning>{props.about}</p>
          <p>{t("taken", { taken, held })}</p>
        </div>
        <p className={styles.average}>
          {t("average")} <b>{words.share(average)}</b>
          {waiting.some(Boolean) && ` ${t("provisional")}`}
        </p>
      </header>
      {held > 0 && (
        <table className={styles.marks}>
          <thead>
            <tr>
              {(["date", "room", "mark", "share", "classAverage"] as const).map((heading) => (
                <th key={heading} scope="col">
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {props.lines.map(({ id, date, label, outOf, classShare, teams }, at) => {
              const team = teams?.[props.pupil.playerId];
              const [mark = "none", count = 0] = [marks[at], waiting[at]];
              if (mark === "none") return null;
              return (
                <tr key={id}>
                  <td suppressHydrationWarning>{date}</td>
                  <td>
                    {label}
                    {team && ` (${t("withTeam", { name: team })})`}
                    {count > 0 && ` (${t("provisional")}: ${t("waiting", { count })})`}
                  </td>
                  <td>{typeof mark === "number" ? `${mark} / ${outOf}` : words.mark(mark)}</td>
                  <td>{words.share(shareOfMark(mark, outOf))}</td>
                  <td>{classShare}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <p className={styles.note}>
        {t("aboutAverage")} {countsErased && t("aboutErased")}
      </p>
    </>
  );
}

/** Each starts a sheet of paper, and names no other pupil. */
export function PupilPages(props: {
  own: StoredClass;
  range: DayRange;
  markbook: Markbook;
}): ReactElement {
  const { own, range } = props;
  const { rooms, pupils } = props.markbook;
  const t = useTranslations("classes.markbook");
  const words = useMarkWords();
  const lines = rooms.map((room) => ({
    ...room,
    date: words.day(room.day),
    label: room.isOpen ? `${room.name} (${t("open")})` : room.name,
    classShare: words.share(shareOfMark(room.meanScore, room.outOf)),
  }));
  const days = [range.from || rooms[0]?.day, range.to || rooms.at(-1)?.day];
  const period = [...new Set(days)].flatMap((day) => (day ? words.day(day) : [])).join(" – ");
  const about = period ? `${own.name} · ${period}` : own.name;
  return (
    <>
      <div className={classes(shared.tools, "screen-only")}>
        {pupils.length > 0 && <PrintButton />}
        <LinkButton icon="back" href={`${CLASSES_PATH}/${own.id}/markbook?${queryOf(range)}`}>
          {t("back")}
        </LinkButton>
      </div>
      {pupils.length === 0 && <p className={shared.empty}>{t("nobody")}</p>}
      <div className={styles.pages}>
        {pupils.map((pupil, at) => (
          <PrintSheet
            key={pupil.playerId}
            footer={`${pupil.name} – ${own.name}`}
            part={{ name: `pupil${at}`, pageWord: t("page") }}
          >
            <PupilPage pupil={pupil} lines={lines} about={about} />
          </PrintSheet>
        ))}
      </div>
    </>
  );
}
