import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";

/** The way to the grid, from a test's pages or a stored paper's. */
export function PaperMarksLink({ href }: { href: string }): ReactElement {
  const t = useTranslations("common");
  return (
    <LinkButton tone="quiet" icon="edit" href={href}>
      {t("paperMarks")}
    </LinkButton>
  );
}
