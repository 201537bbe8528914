import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export interface Network {
  bound: AddressInfo;
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
}

const ALL_INTERFACES = ["::", "0.0.0.0"];
/** Bridges to containers and virtual machines, which no phone can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet \((WSL|Default))/;
const ONLY_HERE = /^(127\.|::1?$|\[::1?\]$|0\.0\.0\.0$|(.*\.)?localhost\.?$)/;

// The launcher and each route get their own copy of this module, but share globalThis.
const shared = globalThis as { quizmasterBound?: AddressInfo };

export function noteBinding(bound: AddressInfo): void {
  shared.quizmasterBound = bound;
}

export function binding(): AddressInfo | undefined {
  return shared.quizmasterBound;
}

/** The address behind a proxy, without a slash at its end. */
export function publicUrl(): string | undefined {
  return process.env.QUIZMASTER_URL?.trim().replace(/\/+$/, "") || undefined;
}

function urlFor(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

export function listensEverywhere({ address }: AddressInfo): boolean {
  return ALL_INTERFACES.includes(address);
}

export function hostOnThisComputer(bound: AddressInfo): string {
  return listensEverywhere(bound) ? "localhost" : bound.address;
}

export function addressOnThisComputer(bound: AddressInfo): string {
  return urlFor(hostOnThisComputer(bound), bound.port);
}

/** Where other devices may find the server. None if it is on no network, or listens on none. */
export function networkAddresses({ bound, interfaces }: Network): string[] {
  if (!listensEverywhere(bound)) {
    return ONLY_HERE.test(bound.address) ? [] : [urlFor(bound.address, bound.port)];
  }
  return (
    Object.entries(interfaces)
      .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
      .flatMap(([, addresses]) => addresses ?? [])
      // A network card that was given no address picks one in 169.254, which phones cannot reach.
      .filter(
        ({ family, internal, address }) =>
          family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => urlFor(address, bound.port))
  );
}

/** `networkAddresses`, preceded by the browser's own origin if other devices can reach it. */
export function addressesBeside(inUse: string, network: Network): string[] {
  const url = URL.canParse(inUse) ? new URL(inUse) : undefined;
  const own = url && !ONLY_HERE.test(url.hostname) ? [url.origin] : [];
  return [
    ...new Set([...own, ...networkAddresses(network).map((address) => new URL(address).origin)]),
  ];
}
