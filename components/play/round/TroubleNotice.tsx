import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import type { Trouble } from "@/components/sync/outbox";

/** Why a round's moves are not reaching the server. */
export function TroubleNotice({
  trouble,
  className,
}: {
  trouble: Trouble;
  className?: string;
}): ReactElement {
  const t = useTranslations();
  return (
    <Notice tone="warn" className={className}>
      {trouble === "reconnecting" || trouble === "failing"
        ? t(`round.${trouble}`)
        : t(`common.requests.${trouble}`)}
    </Notice>
  );
}
