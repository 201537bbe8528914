import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { roundsOnPaperPath } from "@/lib/authoring/paper/options";

const ICONS = { slides: "screen", night: "print" } as const;

/** The same rounds with no devices, in a new tab. The page needs the words of `togetherOptions`. */
export function PaperWays(props: { quizIds: string[]; holdsReveals: boolean }): ReactElement {
  const t = useTranslations("togetherOptions.paper");
  return (
    <>
      {(["slides", "night"] as const).map((sheet) => (
        <LinkButton
          key={sheet}
          tone="quiet"
          icon={ICONS[sheet]}
          target="_blank"
          href={roundsOnPaperPath(sheet, props.quizIds, props.holdsReveals)}
        >
          {t(sheet)}
        </LinkButton>
      ))}
    </>
  );
}
