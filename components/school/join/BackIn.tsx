"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import styles from "./JoinForm.module.css";

interface Props {
  name: string;
  roomName: string;
  goIn: () => Promise<void>;
}

/** For a pupil who left by the browser's Back. It names them, and so stands for "Still Sam?". */
export function BackIn({ name, roomName, goIn }: Props): ReactElement {
  const t = useTranslations("join.backIn");
  const { call, pending, failure } = useCall("join");
  return (
    <div className={styles.backIn}>
      <Button tone="primary" large aria-disabled={pending} onClick={() => call(goIn)}>
        {t("button", { name, room: roomName })}
      </Button>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <p>{t("other")}</p>
    </div>
  );
}
