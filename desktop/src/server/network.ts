import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";
import { urlOf, type Site } from "./static-server";

/** The host that stands for every network that this computer is on. */
export const EVERY_NETWORK = "0.0.0.0";

// Networks that exist only inside this computer, or that lead elsewhere than the room.
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|bridge|u?tun|tap|wg|tailscale)/i;

/** The addresses at which other devices can reach a site, the likeliest first. */
export function networkUrls(
  { url, address, port }: Pick<Site, "url" | "address" | "port">,
  networks: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (address !== EVERY_NETWORK && address !== "::") {
    return address.startsWith("127.") || address === "::1" ? [] : [url];
  }
  return Object.entries(networks)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter((each) => each.family === "IPv4" && !each.internal)
    .filter((each) => !each.address.startsWith("169.254."))
    .map((each) => urlOf(each.address, port));
}
