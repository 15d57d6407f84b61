import { BlockList, isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export interface Addresses {
  /** How a program on this machine reaches the server. */
  url: string;
  /** What colleagues can open, the likeliest first. Empty on loopback. */
  shared: string[];
}

/** Bridges of containers and virtual machines, which no colleague can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|vEthernet)/;

/** The addresses of a server that listens on `address`, given the machine's network interfaces. */
export function findAddresses(
  address: string,
  port: number,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (address !== "0.0.0.0" && address !== "::") {
    return { url: urlOf(address), shared: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const shared = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, found = []]) => found)
    .filter((found) => found.family === "IPv4" && !found.internal && !found.address.startsWith("169.254."))
    .map((found) => urlOf(found.address));
  return { url: urlOf(address === "::" ? "::1" : "127.0.0.1"), shared };
}

function isLoopback(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return loopback.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}
