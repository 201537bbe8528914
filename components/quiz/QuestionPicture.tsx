"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { pictureAddress } from "@/lib/quiz/picture";
import type { Picture } from "@/lib/quiz/picture";
import { classes } from "@/components/ui/classes";
import styles from "./QuestionPicture.module.css";

interface Props {
  picture: Picture | undefined;
  /** May set `--picture-height`, the most that it takes. */
  className?: string;
}

export function QuestionPicture({ picture, className }: Props): ReactElement | null {
  const t = useTranslations("common");
  if (!picture) return null;
  const { alt, width, height } = picture;
  return (
    <img
      className={classes(styles.picture, className)}
      src={pictureAddress(picture)}
      alt={alt || t("picture")}
      width={width}
      height={height}
      style={{ maxWidth: `min(100%, var(--picture-height, 12rem) * ${width / height})` }}
    />
  );
}
