import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import styles from "./Editor.module.css";
import { useShelfNames } from "./shelf";
import { useEditing } from "./useEditing";

export const HELD_ANCHOR = "not-saved";

export function SaveStatus(): ReactElement {
  const t = useTranslations("editor.status");
  const { quizId, pendingCount: count, trouble, held } = useEditing();
  const heldCount = useShelfNames(held).length;
  const signIn = `/quizmaster/sign-in?next=${encodeURIComponent(`/quizmaster/quiz/${quizId}`)}`;
  const isWell = !trouble && heldCount === 0;

  function wording(): ReactElement | string {
    if (trouble === "signedOut") return <a href={signIn}>{t("signedOut", { count })}</a>;
    if (trouble === "reconnecting" || trouble === "notFound" || trouble === "diskFull")
      return t(trouble, { count });
    if (trouble) return t(count > 0 ? "failing" : "failed");
    if (heldCount > 0) return <a href={`#${HELD_ANCHOR}`}>{t("held", { count: heldCount })}</a>;
    return t(count > 0 ? "saving" : "saved");
  }

  return (
    <p
      role="status"
      aria-label={t("label")}
      // Announcing "Saving" and "Saved" after every question would talk over the typing.
      aria-live={isWell ? "off" : "polite"}
      className={classes(styles.status, !isWell && styles.troubled, count > 0 && styles.saving)}
    >
      <Icon name={!isWell ? "warning" : count > 0 ? "more" : "check"} />
      <span>{wording()}</span>
    </p>
  );
}
