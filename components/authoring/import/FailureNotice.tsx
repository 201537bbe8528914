import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import type { Refusal } from "@/lib/common/result";
import { MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { UPLOAD_MEGABYTES } from "./send";
import type { Failure } from "./send";

interface Props {
  failure: Refusal<Failure>;
  /** Offered where the file is not at fault. */
  onRetry?(): void;
}

export function FailureNotice({ failure: { code, values }, onRetry }: Props): ReactElement {
  const t = useTranslations();
  const retry = onRetry && <Button onClick={onRetry}>{t("common.tryAgain")}</Button>;
  switch (code) {
    case "unreachable":
    case "diskFull":
      return (
        <Notice tone="bad">
          {t(`common.${code}`)} {retry}
        </Notice>
      );
    case "busy":
      return (
        <Notice tone="bad">
          {t("importing.refusals.busy")} {retry}
        </Notice>
      );
    case "signedOut":
      return (
        <Notice tone="bad">
          {t("common.requests.signedOut")}{" "}
          <a href={LIBRARY_PATH} target="_blank">
            {t("importing.signIn")}
          </a>{" "}
          {retry}
        </Notice>
      );
    case "malformed":
    case "crossSite":
    case "tooFast":
    case "notFound":
      return <Notice tone="bad">{t(`common.requests.${code}`)}</Notice>;
    default: {
      const limits = {
        pages: LIMITS.pdfPages,
        unpacked: LIMITS.unpackedBytes / 1024 / 1024,
        megabytes: UPLOAD_MEGABYTES,
        questions: LIMITS.uploadQuestions,
        columns: MOST_COLUMNS,
      };
      return (
        <Notice tone="bad">{t(`importing.refusals.${code}`, { ...limits, ...values })}</Notice>
      );
    }
  }
}
