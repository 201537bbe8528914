import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { copyFrom } from "@/components/ui/clipboard";
import { SelectField, TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { RoomFace } from "@/lib/school/room/views";
import styles from "./LivePage.module.css";
import shared from "./Rooms.module.css";
import type { Moves } from "./useMoves";

interface Props {
  roomId: string;
  projectorKey: string;
  addresses: string[];
  room: RoomFace;
  tell: Moves["tell"];
}

/** How pupils get in: the address and code, the projector page, and homework's link. */
export function Invitation({ roomId, projectorKey, addresses, room, tell }: Props): ReactElement {
  const t = useTranslations("rooms.invitation");
  const [picked, setPicked] = useState<string>();
  const link = useRef<HTMLInputElement>(null);
  const address = picked ?? addresses[0];

  async function copy(): Promise<void> {
    const isCopied = link.current && (await copyFrom(link.current));
    tell(isCopied ? { tone: "good", text: t("copied") } : { tone: "bad", text: t("notCopied") });
  }

  return (
    <section aria-label={t("title")} className={classes(shared.card, styles.panel)}>
      <div className={styles.joining}>
        <dl>
          <dt>{t("code")}</dt>
          <dd className={styles.code}>{room.code}</dd>
        </dl>
        {addresses.length > 1 ? (
          <SelectField
            label={t("address")}
            value={address}
            onChange={({ target }) => setPicked(target.value)}
          >
            {addresses.map((one) => (
              <option key={one} value={one}>
                {one}/join
              </option>
            ))}
          </SelectField>
        ) : (
          address && (
            <dl>
              <dt>{t("address")}</dt>
              <dd className={styles.address}>{address}/join</dd>
            </dl>
          )
        )}
      </div>
      {!address && <Notice tone="warn">{t("noAddress")}</Notice>}
      <div className={shared.buttons}>
        {room.settings.homework && address && (
          <>
            <TextField
              ref={link}
              label={t("link")}
              hideLabel
              readOnly
              className={styles.link}
              value={`${address}/join/${roomId}`}
              onFocus={({ target }) => target.select()}
            />
            <Button tone={room.phase === "closed" ? "plain" : "primary"} icon="copy" onClick={copy}>
              {t("copy")}
            </Button>
          </>
        )}
        <LinkButton icon="screen" href={`/screen/${projectorKey}`} target="_blank">
          {t("projector")}
        </LinkButton>
      </div>
    </section>
  );
}
