import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Pager } from "@/components/ui/Pager";
import { libraryAddress } from "@/lib/authoring/library/library";
import type { Paging } from "@/lib/authoring/library/paging";

export function QuizPager({ paging, query }: { paging: Paging; query: string }): ReactElement {
  const t = useTranslations("library.paging");
  return (
    <Pager
      {...paging}
      addressOf={(page) => libraryAddress(query, page)}
      back={t("previous")}
      forward={t("next")}
    />
  );
}
