import type { Cell, Sheet } from "@/lib/formats/write/cells";
import type { Translator } from "@/lib/i18n/translator";
import { classAverageOf } from "./markbook";
import type { Mark, Markbook } from "./markbook";

const WIDTHS = { name: 28, average: 12, room: 16 };

function percentOf(share: number | undefined): Cell {
  return share === undefined ? "" : Math.round(share * 100);
}

/** Scores are numbers and absences are words, so that a spreadsheet's average skips absences. */
export function markbookSheet(name: string, { rooms, pupils }: Markbook, t: Translator): Sheet {
  const cellOf = (mark: Mark): Cell => {
    if (typeof mark === "number") return mark;
    return mark === "none" ? "" : t(`classes.marks.${mark}`);
  };
  // The teams stand after all the marks, so that a row of marks can be summed.
  const inTeams = rooms.filter(({ teams }) => teams);
  const rows = [
    [
      t("classes.markbook.pupil"),
      t("classes.markbook.averagePercent"),
      ...rooms.map((room) => room.name),
      ...inTeams.map(({ name }) => t("classes.markbook.teamIn", { name })),
    ],
    [t("classes.markbook.date"), "", ...rooms.map(({ day }) => day)],
    [t("classes.markbook.outOfRow"), "", ...rooms.map(({ outOf }) => outOf)],
    ...pupils.map(({ playerId, name, isGuest, average, marks }) => [
      isGuest ? t("classes.markbook.guestNamed", { name }) : name,
      percentOf(average),
      ...marks.map(cellOf),
      ...inTeams.map(({ teams }) => teams?.[playerId] ?? ""),
    ]),
  ];
  // A spreadsheet cannot work this average out from the rows above.
  if (rooms.some(({ countsErased }) => countsErased)) {
    const means = rooms.map(({ meanScore }) =>
      meanScore === undefined ? "" : Math.round(meanScore * 10) / 10,
    );
    rows.push(
      [],
      [t("classes.markbook.classAverage"), percentOf(classAverageOf(rooms)), ...means],
      [t("classes.markbook.aboutErased")],
    );
  }
  if (rooms.some(({ waiting }) => waiting > 0)) {
    const notes = rooms.map(({ waiting: count }) =>
      count > 0 ? t("classes.markbook.waiting", { count }) : "",
    );
    rows.push([], [t("classes.markbook.provisional"), "", ...notes]);
  }
  const widths = [WIDTHS.name, WIDTHS.average, ...[...rooms, ...inTeams].map(() => WIDTHS.room)];
  return { name, rows, widths, headerRow: 0 };
}
