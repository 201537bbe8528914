import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import type { Trouble } from "@/components/sync/outbox";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import type { Refusal } from "@/lib/common/result";
import styles from "./Desk.module.css";

const ICONS = { saved: "check", saving: "more", unsent: "offline" } as const;

/** It says "Saved" only while the server has every change. */
export function Saving(props: { isSaved: boolean; trouble: Trouble | undefined }): ReactElement {
  const t = useTranslations("sitting.saving");
  const state = props.isSaved ? "saved" : props.trouble ? "unsent" : "saving";
  return (
    <p className={styles.saving} data-state={state}>
      <Icon name={ICONS[state]} /> {t(state)}
    </p>
  );
}

interface Props {
  trouble: Trouble | undefined;
  refusal: Refusal | undefined;
  mayGoOn: boolean;
}

/** Why answers are not reaching the server. It floats, so that nothing moves under a finger. */
export function Unsent({ trouble, refusal, mayGoOn }: Props): ReactElement {
  const t = useTranslations("sitting");
  const wordsFor = useRefusalWords("round");
  return (
    <div className={styles.news}>
      {trouble === "reconnecting" && mayGoOn ? (
        <Notice tone="warn">{t("offline")}</Notice>
      ) : (
        trouble && <TroubleNotice trouble={trouble} />
      )}
      {refusal && <Notice tone="bad">{wordsFor(refusal)}</Notice>}
    </div>
  );
}
