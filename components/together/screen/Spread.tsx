import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Icon } from "@/components/ui/Icon";
import type { QuestionFace, SpreadLine } from "@/lib/together/views";
import { Fitted } from "./Fitted";
import styles from "./Spread.module.css";

const ICONS = { right: "check", partly: "half", unmarked: "speech", wrong: "cross" } as const;

function byKind(lines: SpreadLine[]): SpreadLine[] {
  return [...new Set(lines.map(({ kind }) => kind))].map((kind) => ({
    kind,
    count: lines.reduce((sum, line) => sum + (line.kind === kind ? line.count : 0), 0),
  }));
}

/** How the room answered, as bars without names. */
export function Spread(props: { lines: SpreadLine[]; face: QuestionFace }): ReactElement {
  const { question, isNearest } = props.face;
  const t = useTranslations("togetherBoard.spread");
  // A whole order or set of pairs cannot be read at a glance, so those are only counted.
  const isList = ["choices", "order", "match"].includes(question.type);
  const lines = isList ? byKind(props.lines) : props.lines;
  const total = lines.reduce((sum, { count }) => sum + count, 0);
  const wordFor = (kind: SpreadLine["kind"]): string =>
    t(isNearest && kind === "right" ? "nearest" : kind);

  function labelOf({ text, kind }: SpreadLine): ReactNode {
    if (text === undefined)
      return lines.some((line) => line.kind === kind && line.text !== undefined)
        ? t(`others.${kind}`)
        : wordFor(kind);
    return question.choices?.includes(text) ? <Written text={text} /> : text;
  }

  return (
    <Fitted mostEms={1.45} className={styles.spread}>
      <h3>{t("title")}</h3>
      <ul>
        {lines.map((line, at) => (
          <li key={at} className={styles[line.kind]}>
            <i style={{ width: `${(100 * line.count) / total}%` }} />
            <Icon name={ICONS[line.kind]} />
            {line.text !== undefined && <span className="spoken">{wordFor(line.kind)}: </span>}
            <span className={styles.label} dir="auto">
              {labelOf(line)}
            </span>{" "}
            {isNearest && line.kind === "right" && line.text !== undefined && (
              <small aria-hidden="true">{t("nearest")}</small>
            )}
            <b>{line.count}</b>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}
