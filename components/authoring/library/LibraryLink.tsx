"use client";

import type { ComponentProps, ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { useLibraryPlace } from "./place";

/** Back to the library, where it was left. */
export function LibraryLink(props: Omit<ComponentProps<typeof LinkButton>, "href">): ReactElement {
  return <LinkButton {...props} href={useLibraryPlace()} />;
}
