"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { useCarried } from "@/components/sync/upgrade";
import { freePortrait, PORTRAITS } from "@/lib/family/household/member";
import type { Member } from "@/lib/family/household/member";
import { DetailsDialog } from "./DetailsDialog";
import type { SaveAction } from "./DetailsDialog";
import { ForgetDialog } from "./ForgetDialog";
import type { ForgetAction } from "./ForgetDialog";
import styles from "./Household.module.css";
import { PlayerCard } from "./PlayerCard";
import { Portrait } from "./Portrait";

interface Props {
  members: Member[];
  save: SaveAction;
  forget: ForgetAction;
}

type Topic = { about: "details"; member?: Member } | { about: "forget"; member: Member };

export function Players({ members, save, forget }: Props): ReactElement {
  const t = useTranslations("household");
  const [topic, setTopic] = useCarried<Topic | undefined>("playerDialog", undefined);
  const close = (): void => setTopic(undefined);
  return (
    <>
      {members.length === 0 && (
        <p className={styles.crowd}>
          {PORTRAITS.slice(0, 5).map((portrait) => (
            <Portrait key={portrait} name={portrait} />
          ))}
        </p>
      )}
      <p className={styles.soft}>{t(members.length > 0 ? "intro" : "empty")}</p>
      <div className={styles.buttons}>
        <Button tone="primary" icon="plus" onClick={() => setTopic({ about: "details" })}>
          {t("add")}
        </Button>
        {members.length > 0 && (
          <LinkButton href="/history" icon="clock">
            {t("history")}
          </LinkButton>
        )}
      </div>
      {members.length > 0 && (
        <ul className={styles.cards}>
          {members.map((member) => (
            <PlayerCard
              key={member.playerId}
              member={member}
              onChange={() => setTopic({ about: "details", member })}
              onForget={() => setTopic({ about: "forget", member })}
            />
          ))}
        </ul>
      )}
      {topic?.about === "details" && (
        <DetailsDialog
          member={topic.member}
          freePortrait={freePortrait(members.map(({ portrait }) => portrait))}
          save={save}
          onClose={close}
        />
      )}
      {topic?.about === "forget" && (
        <ForgetDialog member={topic.member} forget={forget} onClose={close} />
      )}
    </>
  );
}
