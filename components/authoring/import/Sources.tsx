import { useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { buttonClasses } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { TextArea, UNASSISTED } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { useHydrated } from "@/components/ui/useHydrated";
import { UPLOAD_MEGABYTES } from "./send";
import styles from "./Sources.module.css";
import { useDroppedFiles } from "./useDroppedFiles";

interface Props {
  fileName: string | undefined;
  pasted: string;
  isRead: boolean;
  /** Why the file cannot be read. It is shown in the drop zone, to be in sight on a phone. */
  refusal: ReactNode;
  onFiles(files: File[]): void;
  /** `isNew` means that the text replaced everything that was there. */
  onPaste(text: string, isNew: boolean): void;
}

export function Sources(props: Props): ReactElement {
  const { fileName, pasted, isRead, refusal, onFiles, onPaste } = props;
  const t = useTranslations("importing.source");
  const isReady = useHydrated();
  const isDragging = useDroppedFiles(onFiles);
  const replacesAll = useRef(false);
  return (
    <div className={styles.sources}>
      <div className={classes(styles.zone, isDragging && styles.dragging)}>
        {!refusal && <Icon name={fileName && isRead ? "check" : "upload"} />}
        <strong>{fileName ?? t("drop")}</strong>
        {refusal}
        <label className={classes(buttonClasses({}), styles.picker)}>
          {t(fileName ? "chooseAnother" : "choose")}
          <input
            type="file"
            disabled={!isReady}
            onChange={({ target }) => {
              if (target.files?.length) onFiles([...target.files]);
              // Otherwise the same file, mended and chosen again, would count as no change.
              target.value = "";
            }}
          />
        </label>
        <small>{t("kinds", { megabytes: UPLOAD_MEGABYTES })}</small>
      </div>
      <TextArea
        {...UNASSISTED}
        className={styles.paste}
        label={t("paste")}
        hint={t("pasteHint")}
        placeholder={t("example")}
        value={pasted}
        rows={5}
        wrap="off"
        readOnly={!isReady}
        onPaste={({ currentTarget: box }) => {
          replacesAll.current = box.selectionEnd - box.selectionStart === box.value.length;
        }}
        onChange={({ target }) => {
          onPaste(target.value, replacesAll.current);
          replacesAll.current = false;
        }}
      />
    </div>
  );
}
