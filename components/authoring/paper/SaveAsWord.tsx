import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, buttonClasses } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { queryOf, USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";

interface Props {
  code: string;
  options: PaperOptions;
  /** The paper with this code is about to be replaced by another. */
  isStale: boolean;
  onSave: () => void;
}

export function SaveAsWord({ code, options, isStale, onSave }: Props): ReactElement {
  const t = useTranslations("paper");
  const { key, large, title } = options;
  if (isStale)
    return (
      <Button icon="download" disabled>
        {t("word")}
      </Button>
    );
  return (
    <a
      href={`/api/papers/${code}/word?${queryOf({ ...USUAL_OPTIONS, key, large, title })}`}
      download
      className={buttonClasses({ tone: "plain" })}
      onClick={onSave}
    >
      <Icon name="download" />
      {t("word")}
    </a>
  );
}
