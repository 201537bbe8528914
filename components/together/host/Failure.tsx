import type { ReactElement } from "react";
import { Notice } from "@/components/ui/Notice";

export function Failure({ text }: { text: string | undefined }): ReactElement | null {
  return text ? <Notice tone="bad">{text}</Notice> : null;
}
