import type { ReactElement } from "react";
import { Portrait } from "@/components/family/household/Portrait";
import { LinkButton } from "@/components/ui/Button";
import type { Member } from "@/lib/family/household/member";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Family.module.css";

const MOST_FACES = 6;

/** The remembered players, and the pages that are theirs. */
export function Family({ t, members }: { t: Translator; members: Member[] }): ReactElement {
  return (
    <nav aria-label={t("household.title")} className={styles.family}>
      <ul>
        {members.slice(0, MOST_FACES).map(({ playerId, name, portrait }) => (
          <li key={playerId}>
            <Portrait name={portrait} />
            <bdi>{name}</bdi>
          </li>
        ))}
        {members.length > MOST_FACES && <li>+{members.length - MOST_FACES}</li>}
      </ul>
      <div>
        <LinkButton href="/players">{t("household.title")}</LinkButton>
        <LinkButton href="/history">{t("household.history")}</LinkButton>
        <LinkButton href="/practice">{t("household.practice")}</LinkButton>
      </div>
    </nav>
  );
}
