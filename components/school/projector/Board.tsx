import { useLayoutEffect, useRef } from "react";
import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { BoardLine } from "@/lib/school/room/views";
import styles from "./Board.module.css";

const FEWEST_ROWS = 5;
const ONE_COLUMN = 8;

/** In as many columns as it takes to show every line, each of which glides to its new place. */
export function Board({ lines }: { lines: BoardLine[] }): ReactElement {
  const t = useTranslations("projector");
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, { left: number; top: number }>());

  useLayoutEffect(() => {
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const line of list.current?.querySelectorAll("li") ?? []) {
      const [before, { offsetLeft: left, offsetTop: top }] = [places.current.get(line), line];
      places.current.set(line, { left, top });
      if (!mayMove || !before || (before.left === left && before.top === top)) continue;
      const translate = [`${before.left - left}px ${before.top - top}px`, "0 0"];
      line.animate({ translate }, { duration: 550, easing: "ease-in-out" });
    }
  }, [lines]);

  const columns = lines.length <= ONE_COLUMN ? 1 : Math.ceil(Math.sqrt(lines.length / 5));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(lines.length / columns));
  const best = Math.max(1, lines[0]?.score ?? 0);
  return (
    <div className={styles.frame}>
      <ol
        ref={list}
        aria-label={t("scoreboard")}
        className={styles.board}
        style={{ "--columns": columns, "--rows": rows } as CSSProperties}
      >
        {lines.map(({ playerId, name, score, rank }) => (
          <li
            key={playerId}
            data-leads={rank === 1 && score > 0 ? "" : undefined}
            style={{ "--share": score / best } as CSSProperties}
          >
            <span className={styles.rank}>{rank}</span> <bdi>{name || t("erased")}</bdi>{" "}
            <strong>{score}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
