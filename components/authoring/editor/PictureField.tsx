import { useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { LIMITS } from "@/lib/quiz/limits";
import type { Picture } from "@/lib/quiz/picture";
import styles from "./PictureField.module.css";
import type { PictureUpload } from "./usePictureUpload";

interface Props {
  picture: Picture | undefined;
  /** It is already on show, larger, for its spots. */
  isShownElsewhere: boolean;
  upload: PictureUpload;
  error: string | undefined;
  onChange: (picture: Picture | undefined) => void;
}

export function PictureButton(props: Pick<Props, "picture" | "upload">): ReactElement {
  const t = useTranslations("editor.picture");
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        tone="quiet"
        icon="picture"
        name="choosePicture"
        title={t("ways")}
        onClick={() => chooser.current?.click()}
      >
        {t(props.picture ? "change" : "add")}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept="image/jpeg,image/png,image/gif,image/webp,image/avif,image/tiff"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) props.upload.send(target.files[0]);
          // Cleared, or choosing the same file again would fire no change event.
          target.value = "";
        }}
      />
    </>
  );
}

/** A question's picture with its description, or how its upload is going. */
export function PictureField(props: Props): ReactElement {
  const { picture, isShownElsewhere, upload, error, onChange } = props;
  const t = useTranslations("editor.picture");
  const limits = {
    megabytes: LIMITS.uploadBytes / 1024 / 1024,
    megapixels: LIMITS.picturePixels / 1e6,
  };
  return (
    <>
      {upload.isSending && (
        <p role="status">
          {t("sending")}{" "}
          <Button tone="quiet" onClick={upload.cancel}>
            {t("stop")}
          </Button>
        </p>
      )}
      {upload.failure && <Notice tone="bad">{t(`failures.${upload.failure}`, limits)}</Notice>}
      {picture && (
        <div className={styles.picture}>
          {!isShownElsewhere && <QuestionPicture picture={picture} />}
          <TextField
            name="picture"
            label={t("alt")}
            hint={t("altHint")}
            error={error}
            value={picture.alt}
            onChange={(event) => onChange({ ...picture, alt: event.target.value })}
          />
          <Button tone="quiet" icon="bin" onClick={() => onChange(undefined)}>
            {t("remove")}
          </Button>
        </div>
      )}
    </>
  );
}
