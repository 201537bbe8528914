import type { Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";

export const viewport: Viewport = { themeColor: "#150f2b" };

export const generateMetadata = titled("simon.title");

export default function SimonLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["simon"]}>{children}</Words>;
}
