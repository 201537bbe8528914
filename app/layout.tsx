import "@fontsource-variable/atkinson-hyperlegible-next/index.css";
import "@fontsource-variable/bricolage-grotesque/index.css";
import "./globals.css";
import "./themes.css";
import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { PressWatcher } from "@/components/play/input/PressWatcher";
import { FreshOnReturn } from "@/components/sync/FreshOnReturn";
import { UpgradeNotice } from "@/components/sync/UpgradeNotice";
import { database } from "@/lib/server/database";
import { cookieTag } from "@/lib/server/http/cookie-names";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { Words } from "./words";

export const metadata: Metadata = {
  title: { default: "Quizmaster", template: "%s · Quizmaster" },
  icons: {
    icon: [
      { url: "/favicon.ico", sizes: "48x48" },
      { url: "/icon.svg", type: "image/svg+xml" },
    ],
    apple: "/apple-touch-icon.png",
  },
  manifest: "/manifest.webmanifest",
};

// A phone's keyboard shrinks the page instead of covering it, so a game stays in sight.
export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  const t = await currentTranslator();
  return (
    <html lang={await currentLocale()} data-cookie-tag={cookieTag(database())}>
      <body>
        <Words areas={[]}>{children}</Words>
        <FreshOnReturn />
        <UpgradeNotice text={t("common.reloaded")} />
        <PressWatcher hint={t("common.holdOn")} />
      </body>
    </html>
  );
}
