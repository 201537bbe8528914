import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export interface Started {
  bound: AddressInfo;
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  publicUrl: string | undefined;
  dataFolder: string;
  firstAccountToken: string | undefined;
}

const ALL_INTERFACES = ["::", "0.0.0.0"];
/** Bridges to containers and virtual machines, which no phone can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet \((WSL|Default))/;

function urlFor(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

export function addressOnThisComputer({ address, port }: AddressInfo): string {
  return urlFor(ALL_INTERFACES.includes(address) ? "localhost" : address, port);
}

function addressesForOtherDevices({ bound, interfaces, publicUrl }: Started): string[] {
  if (publicUrl) return [publicUrl];
  if (/^(127\.|::1$)/.test(bound.address)) return ["none: it listens on this computer only"];
  if (!ALL_INTERFACES.includes(bound.address)) return [urlFor(bound.address, bound.port)];
  const urls = Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => urlFor(address, bound.port));
  return urls.length > 0 ? urls : ["none: this computer is not on a network"];
}

/** What the terminal says once the app is ready. */
export function welcome(started: Started): string {
  const { bound, dataFolder, firstAccountToken } = started;
  const everywhere = ALL_INTERFACES.includes(bound.address);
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
      `  ${here}/quizmaster/first-account?token=${firstAccountToken}`,
    );
  }
  return `\n${lines.join("\n")}\n`;
}
