"use client";

import { useEffect, useId, useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./Button";
import { classes } from "./classes";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus goes to `[data-autofocus]`, else the first control. */
export function Dialog({ title, onClose, wide, className, children }: Props): ReactElement {
  const t = useTranslations("common");
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // In a short window, focusing a button at the foot would scroll the question out of sight.
    if (dialog.current?.scrollTop && document.activeElement instanceof HTMLButtonElement) {
      // Made focusable only now, or every dialog would open with the focus on its title.
      heading.current?.setAttribute("tabindex", "-1");
      heading.current?.focus();
    }
    return () => {
      // The browser hands the focus back when a dialog is closed, but not when it is removed.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, wide && styles.wide, className)}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <h2 ref={heading} id={titleId} className={styles.title}>
        {title}
      </h2>
      {children}
      <Button
        tone="quiet"
        icon="cross"
        className={styles.close}
        aria-label={t("close")}
        onClick={onClose}
      />
    </dialog>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.buttons}>{children}</div>;
}
