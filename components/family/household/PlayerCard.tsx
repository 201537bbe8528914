import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { usualHelps } from "@/lib/family/household/member";
import type { Member } from "@/lib/family/household/member";
import { LOCALE_NAMES } from "@/lib/i18n/locales";
import styles from "./Household.module.css";
import { Portrait } from "./Portrait";

interface Props {
  member: Member;
  onChange: () => void;
  onForget: () => void;
}

export function PlayerCard({ member, onChange, onForget }: Props): ReactElement {
  const t = useTranslations("household");
  const helpName = useTranslations("setup.helps");
  const { playerId, name, portrait, age, preferences } = member;
  const facts = [
    age !== null && t("age", { age }),
    preferences.language && LOCALE_NAMES[preferences.language],
  ];
  return (
    <li className={styles.card}>
      <Portrait name={portrait} className={styles.face} />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p className={styles.soft}>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <ul className={styles.helps}>
        {usualHelps(member).map((help) => (
          <li key={help}>{helpName(help)}</li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Button icon="edit" aria-label={t("changeWho", { name })} onClick={onChange}>
          {t("change")}
        </Button>
        <LinkButton href={`/practice?player=${playerId}`} aria-label={t("practiceWho", { name })}>
          {t("practice")}
        </LinkButton>
        <Button tone="quiet" icon="bin" aria-label={t("forget.who", { name })} onClick={onForget} />
      </div>
    </li>
  );
}
