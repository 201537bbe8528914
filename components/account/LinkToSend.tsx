import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { copyFrom } from "@/components/ui/clipboard";
import { SelectField, TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useHydrated } from "@/components/ui/useHydrated";
import styles from "./LinkToSend.module.css";

interface Props {
  path: string;
  /** Where other devices reach the server, the likeliest first. */
  addresses: string[];
}

/** A link for a colleague, ready to be copied. */
export function LinkToSend({ path, addresses }: Props): ReactElement {
  const t = useTranslations("account.link");
  const field = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState<string>();
  const [copying, setCopying] = useState<{ link: string; worked: boolean }>();
  const here = useHydrated() ? location.origin : "";
  const address = picked ?? addresses[0] ?? here;
  const link = address + path;

  async function copy(): Promise<void> {
    if (field.current) setCopying({ link, worked: await copyFrom(field.current) });
  }

  return (
    <div className={styles.link}>
      {addresses.length > 1 && (
        <SelectField
          label={t("address")}
          value={address}
          onChange={({ target }) => setPicked(target.value)}
        >
          {addresses.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </SelectField>
      )}
      <TextField
        ref={field}
        label={t("label")}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button tone="primary" icon="copy" autoFocus data-autofocus onClick={copy}>
        {t("copy")}
      </Button>
      {copying?.link === link && (
        <Notice tone={copying.worked ? "good" : "bad"}>
          {t(copying.worked ? "copied" : "notCopied")}
        </Notice>
      )}
      {addresses.length === 0 && <Notice tone="warn">{t("onlyHere")}</Notice>}
    </div>
  );
}
