import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Preview } from "@/lib/formats/preview";
import styles from "./Sample.module.css";

const EXTRAS = ["keywords", "wrong", "note"] as const;

/** The first questions, as they will be stored. */
export function Sample({ preview: { sample, count, table } }: { preview: Preview }): ReactElement {
  const t = useTranslations("transfer.sample");
  const field = useTranslations("questions.fields");
  const extras = EXTRAS.filter((extra) =>
    sample.some(({ question }) => question[extra].length > 0),
  );
  return (
    <div className={styles.sample}>
      <h3>{t("title")}</h3>
      <table aria-label={t("title")}>
        <thead>
          <tr>
            <th>{t(table ? "row" : "question")}</th>
            {(["text", "answer", ...extras] as const).map((name) => (
              <th key={name}>{field(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.map(({ place, question }, index) => (
            <tr key={index}>
              <td className={styles.number}>{place.number}</td>
              <td dir="auto" className={styles.text}>
                {question.text}
              </td>
              <td dir="auto" className={styles.answer}>
                {question.answer}
              </td>
              {extras.map((extra) => (
                <td key={extra} dir="auto" className={styles.extra} data-label={field(extra)}>
                  {[question[extra]].flat().join("; ")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {count > sample.length && <p>{t("more", { count: count - sample.length })}</p>}
    </div>
  );
}
