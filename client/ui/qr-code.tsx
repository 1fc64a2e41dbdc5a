import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n/i18n.ts";

export function QrCode({ address }: { address: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(address, { ecc: "M", border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [address]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t.invite.qr(address)}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
