import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { useHost } from "./useHost";

/** The way to the results, which cover nothing, so a screen that everybody sees asks first. */
export function ResultsLink({ href, isMain }: { href: string; isMain?: boolean }): ReactElement {
  const t = useTranslations("togetherHost");
  const router = useRouter();
  const { view, isPrivate } = useHost();
  const [isAsking, setAsking] = useState(false);
  // A family's results hold the names, but nothing else that a player typed.
  const uncovers = !view.screen.isFamily || view.entrants.some(({ isShown }) => !isShown);
  const look = isMain ? ({ tone: "primary", large: true } as const) : {};
  if (isPrivate || !uncovers)
    return (
      <LinkButton {...look} href={href}>
        {t("results")}
      </LinkButton>
    );
  return (
    <>
      {isAsking && (
        <ConfirmDialog
          title={t("showResults.question")}
          yes={{
            tone: "primary",
            children: t("showResults.yes"),
            onClick: () => router.push(href),
          }}
          error={undefined}
          onClose={() => setAsking(false)}
        >
          <p>{t("showResults.text")}</p>
        </ConfirmDialog>
      )}
      <Button {...look} onClick={() => setAsking(true)}>
        {t("results")}
      </Button>
    </>
  );
}
