import {
  addressOnThisComputer,
  listensEverywhere,
  networkAddresses,
} from "@/lib/server/http/network";
import type { Network } from "@/lib/server/http/network";

export interface Started extends Network {
  publicUrl: string | undefined;
  dataFolder: string;
  firstAccountToken: string | undefined;
}

function addressesForOtherDevices(started: Started): string[] {
  const urls = started.publicUrl ? [started.publicUrl] : networkAddresses(started);
  if (urls.length > 0) return urls;
  return listensEverywhere(started.bound)
    ? ["none: this computer is not on a network"]
    : ["none: it listens on this computer only"];
}

/** What the terminal says once the app is ready. */
export function welcome(started: Started): string {
  const { bound, dataFolder, firstAccountToken } = started;
  const everywhere = listensEverywhere(bound);
  const here = addressOnThisComputer(bound);
  const lines = [
    "Quizmaster is running. Press Ctrl-C to stop it.",
    "",
    `  On this computer:  ${here}`,
    ...addressesForOtherDevices(started).map((address) => `  On other devices:  ${address}`),
    `  Data folder:       ${dataFolder}`,
  ];
  if (everywhere) {
    lines.push("", "Anybody on this network can reach it. Add --host 127.0.0.1 to prevent that.");
  }
  if (firstAccountToken) {
    lines.push(
      "",
      "To write quizzes, create the first account with this one-time link:",
      `  ${started.publicUrl ?? here}/quizmaster/first-account?token=${firstAccountToken}`,
    );
  }
  return `\n${lines.join("\n")}\n`;
}
