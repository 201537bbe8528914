"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import { HELPS } from "@/lib/family/household/member";
import type { Help } from "@/lib/family/household/member";
import styles from "./HelpList.module.css";

export const HELP_ICONS: Record<Help, IconName> = {
  moreTime: "clock",
  forgiving: "heart",
  choices: "list",
  readAloud: "speech",
  easier: "sprout",
};

/** What one contender is helped with, by icon and words. */
export function HelpList(props: { helps: Help[]; className?: string }): ReactElement | null {
  const t = useTranslations("show.helps");
  if (props.helps.length === 0) return null;
  return (
    <span className={classes(styles.list, props.className)}>
      {HELPS.filter((help) => props.helps.includes(help)).map((help) => (
        <span key={help}>
          <Icon name={HELP_ICONS[help]} /> <span>{t(help)}</span>{" "}
        </span>
      ))}
    </span>
  );
}
