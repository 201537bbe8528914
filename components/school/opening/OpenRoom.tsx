import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { ROOMS_PATH } from "@/lib/school/opening/opening";

interface Props {
  quizId: string;
  name: string;
  isEmpty: boolean;
}

/** Leads to the form that asks how to run this quiz. */
export function OpenRoom({ quizId, name, isEmpty }: Props): ReactElement {
  const t = useTranslations("rooms.entry");
  const look = {
    tone: "quiet",
    icon: "people",
    title: t("meaning"),
    "aria-label": t("openNamed", { name }),
    children: t("open"),
  } as const;
  return isEmpty ? (
    <Button {...look} disabled />
  ) : (
    <LinkButton {...look} href={`${ROOMS_PATH}/new?quiz=${quizId}`} />
  );
}
