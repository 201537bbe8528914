import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { Notice } from "@/components/ui/Notice";
import { useAdjuster } from "./Adjusting";
import styles from "./Marking.module.css";

/** Why marks or comments have not reached the server, if they have not. */
export function Unsaved(): ReactElement | null {
  const t = useTranslations("marks.giving");
  const wordsFor = useRefusalWords("marks");
  const { unsent, isHeldUp, refusal } = useAdjuster();
  if (!refusal && !isHeldUp) return null;
  return (
    <Notice tone={refusal ? "bad" : "warn"}>
      {refusal ? wordsFor(refusal) : t("unsent", { count: unsent })}
    </Notice>
  );
}

/** For the foot of a dialog, which covers the page's own notice. */
export function Saving(): ReactElement {
  const t = useTranslations("marks.giving");
  const { unsent, isHeldUp, refusal } = useAdjuster();
  if (refusal || isHeldUp) return <Unsaved />;
  return <p className={styles.hint}>{t(unsent > 0 ? "saving" : "saved")}</p>;
}
