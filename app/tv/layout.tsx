import type { Viewport } from "next";
import type { ReactNode } from "react";
import { titled } from "@/app/titled";

export const viewport: Viewport = { themeColor: "#06070b" };

export const generateMetadata = titled("tv.title");

export default function TvLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
