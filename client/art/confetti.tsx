import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./confetti.css";

const SCRAPS = 64;

/** Evenly scattered over 0 to 1, for any irrational `step`. */
function scatter(index: number, step: number): number {
  return (index * step) % 1;
}

export function Confetti(): JSX.Element | null {
  const [fallen, setFallen] = useState(false);
  if (fallen) return null;
  return (
    <div
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={(event) => setFallen(event.target === event.currentTarget)}
    >
      {Array.from({ length: SCRAPS }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${scatter(index, 0.618) * 100}%`,
            background: `hsl(${index * 47},92%,62%)`,
            animationDelay: `${scatter(index, Math.SQRT2) * 1.3}s`,
            animationDuration: `${1.9 + scatter(index, Math.E)}s`,
            "--drift": `${scatter(index, Math.PI) * 30 - 15}vw`,
          }}
        />
      ))}
    </div>
  );
}
