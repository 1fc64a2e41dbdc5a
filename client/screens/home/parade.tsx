import type { JSX } from "preact";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { At, Picture } from "../../art/drawing.tsx";
import { Ladder } from "../../art/ladder.tsx";
import { Figure } from "../../art/portrait.tsx";
import { Snake } from "../../art/snake.tsx";

/** Everyone out on the hills, at the foot of the home screen. In board units, like the snake and the ladder. */
export function Parade(): JSX.Element {
  return (
    <Picture name="parade" view="-6 -0.4 12 2.9">
      <path d="M-40,3V1H-18Q-14,1-11,.4T-5,.7 2,.8 9,.3 16,1H40V3z" fill="#1c6a55" />
      <Ladder from={{ x: -5.3, y: 1.9 }} to={{ x: -4.8, y: 0 }} />
      <Snake from={{ x: 4.9, y: 0.3 }} to={{ x: 5.7, y: 2.1 }} />
      {ANIMALS.map((character, index) => (
        <At key={character} x={index * 1.1 - 3.85} y={index % 2 ? 1.2 : 1.35} scale={0.019} turn={index % 2 ? 7 : -7}>
          <Figure character={character} mood={index % 3 ? undefined : "happy"} />
        </At>
      ))}
      <path d="M-40,3V2H-16Q-12,1.3-8,1.7T0,1.75 8,1.7 16,2H40V3z" fill="#2c8a5f" />
    </Picture>
  );
}
