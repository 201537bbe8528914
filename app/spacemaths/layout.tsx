import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";

export const metadata: Metadata = { title: "SpaceMaths" };

export default function SpaceMathsLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["spacemaths", "aliens"]}>{children}</Words>;
}
