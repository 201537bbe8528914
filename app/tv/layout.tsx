import type { Viewport } from "next";
import type { ReactNode } from "react";
import { titled } from "@/app/titled";

export const viewport: Viewport = { themeColor: "#06070b" };

export const generateMetadata = titled("bigScreen.title");

export default function BigScreenLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
