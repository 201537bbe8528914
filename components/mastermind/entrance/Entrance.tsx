"use client";

import { useEffect, useEffectEvent } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Started } from "@/components/sync/useCall";
import { rememberLanguage } from "@/components/ui/LanguageSwitch";
import { Notice } from "@/components/ui/Notice";
import { Opening } from "./Opening";
import styles from "@/components/mastermind/Table.module.css";
import { useCall } from "@/components/sync/useCall";

interface Props {
  returning: boolean;
  start: (afterOpening: boolean) => Started;
}

/** A new player chooses a flag. A returning one is dealt a round at once. */
export function Entrance({ returning, start }: Props): ReactElement {
  const t = useTranslations("common");
  const { call, failure } = useCall();
  const dealAtOnce = useEffectEvent(() => call(() => start(false)));
  useEffect(() => {
    if (returning) dealAtOnce();
  }, [returning]);

  return (
    <main data-theme="baize">
      {returning && !failure ? (
        <div className={styles.table}>
          <p role="status" className="spoken">
            {t("loading")}
          </p>
        </div>
      ) : (
        <Opening
          onChoose={(locale) => {
            rememberLanguage(locale);
            call(() => start(true));
          }}
        >
          {failure && <Notice tone="bad">{failure}</Notice>}
        </Opening>
      )}
    </main>
  );
}
