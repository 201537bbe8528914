"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactElement } from "react";
import { createPortal } from "react-dom";
import { useTranslations } from "use-intl";
import styles from "./Link.module.css";

/**
 * A link that shows when its page is slow to come. A `loading.tsx` would do that too, but would
 * turn every not-found page and redirect below it into a 200.
 */
export function Link({ children, ...rest }: ComponentProps<typeof NextLink>): ReactElement {
  return (
    <NextLink prefetch={false} {...rest}>
      {children}
      <Pending />
    </NextLink>
  );
}

function Pending(): ReactElement | null {
  const t = useTranslations("common");
  if (!useLinkStatus().pending) return null;
  return createPortal(
    <div role="progressbar" aria-label={t("loading")} className={styles.pending}>
      {t("loading")}
    </div>,
    document.body,
  );
}
