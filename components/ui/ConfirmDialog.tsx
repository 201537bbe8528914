"use client";

import type { ComponentProps, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./Button";
import { Dialog, DialogButtons } from "./Dialog";
import { Notice } from "./Notice";

interface Props {
  title: string;
  /** The button that says yes. */
  yes: ComponentProps<typeof Button>;
  /** Why the latest yes failed. */
  error: string | undefined;
  /** Set once it is too late to cancel, so that the button reads "Close". */
  hasBegun?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. The focus starts on Cancel. */
export function ConfirmDialog(props: Props): ReactElement {
  const { title, yes, error, hasBegun, onClose, children } = props;
  const t = useTranslations("common");
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {error && <Notice tone="bad">{error}</Notice>}
      <DialogButtons>
        <Button tone="quiet" data-autofocus onClick={onClose}>
          {t(hasBegun ? "close" : "cancel")}
        </Button>
        <Button {...yes} />
      </DialogButtons>
    </Dialog>
  );
}
