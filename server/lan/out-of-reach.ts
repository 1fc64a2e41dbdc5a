import { type Adapter, inSubnet } from "./adapters.ts";

const CHROMEBOOK_LINUX = "100.115.92.0/24";

/** What to do if the server is on a network inside this computer, where no phone can reach it. */
export function outOfReachAdvice(best: Adapter | undefined, kernel: string): string | undefined {
  if (best && inSubnet(best.address, CHROMEBOOK_LINUX)) {
    return "Phones cannot reach Linux on a Chromebook until you forward the port in its Linux settings and give the Chromebook's own address as --public-url.";
  }
  // With mirrored networking, WSL has the real adapters.
  if (best?.kind === "emulated" && /microsoft/i.test(kernel)) {
    return "Phones cannot reach WSL's own network, so run the game in Windows itself.";
  }
  return undefined;
}
