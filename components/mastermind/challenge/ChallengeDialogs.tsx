"use client";

import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Started } from "@/components/sync/useCall";
import { Button, LinkButton } from "@/components/ui/Button";
import { copyFrom } from "@/components/ui/clipboard";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { NameForm } from "./NameForm";
import { challengePath } from "@/components/mastermind/round";
import type { RoundActions, RoundFacts } from "@/components/mastermind/round";

interface Props {
  round: RoundFacts;
  actions: RoundActions;
  onClose: () => void;
}

function ChallengeLink({ challengeId }: { challengeId: string }): ReactElement {
  const t = useTranslations("mastermind.challenge");
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    if (field.current) setCopied(await copyFrom(field.current));
  };
  return (
    <>
      <TextField
        ref={field}
        label={t("link")}
        readOnly
        autoFocus
        value={location.origin + challengePath(challengeId)}
        onFocus={(event) => event.target.select()}
      />
      {/^(localhost|127\.|\[::1\])/.test(location.host) && (
        <Notice tone="warn">{t("onlyHere")}</Notice>
      )}
      <DialogButtons>
        <LinkButton href={challengePath(challengeId)}>{t("seeTable")}</LinkButton>
        <Button tone="primary" icon={copied ? "check" : "copy"} onClick={copy}>
          {t(copied ? "copied" : "copy")}
        </Button>
      </DialogButtons>
    </>
  );
}

/** Asks for a name first, so that the sender's own try is recorded and cannot be repeated. */
export function ShareDialog({ round, actions, onClose }: Props): ReactElement {
  const t = useTranslations("mastermind.menu");
  const router = useRouter();
  const sign = async ([name = ""]: string[]): Promise<void> => {
    await actions.signRound(round.playId, name);
    router.refresh();
  };
  return (
    <Dialog title={t("challenge")} onClose={onClose}>
      {round.name ? (
        <ChallengeLink challengeId={round.challengeId} />
      ) : (
        <NameForm
          asks={["yourName"]}
          namesTried={round.namesTried}
          members={round.members}
          button="getLink"
          onSubmit={sign}
        />
      )}
    </Dialog>
  );
}

export function KeepCodeDialog({ round, actions, onClose }: Props): ReactElement {
  const t = useTranslations("mastermind.confirm");
  const handOver = async (names: string[]): Started => {
    if (!round.name) await actions.signRound(round.playId, names[0] ?? "");
    return actions.takeChallenge(round.challengeId, names.at(-1) ?? "", round.playId);
  };
  return (
    <Dialog title={t("keepCode")} onClose={onClose}>
      <NameForm
        asks={round.name ? ["nextPlayer"] : ["lastPlayer", "nextPlayer"]}
        namesTried={round.namesTried}
        members={round.members}
        button="play"
        onSubmit={handOver}
      />
    </Dialog>
  );
}
