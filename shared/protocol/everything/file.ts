import * as z from "zod/mini";
import { decodeText } from "../../files/text.ts";
import { KeptLesson } from "../../lesson/lesson.ts";
import { isTooBig, LibraryItem } from "../../library/kinds.ts";
import { PortableGame, PortableResult } from "./portable.ts";

export const LARGEST_FILE_BYTES = 64 * 1024 ** 2;

export const HEADER = { app: "snakes-and-ladders", format: 2 } as const;

/** The file that Save everything writes. */
export const Everything = z.object({
  app: z.literal(HEADER.app),
  format: z.literal([1, HEADER.format]),
  results: z.array(PortableResult),
  games: z.array(PortableGame),
  lessons: z.array(KeptLesson),
  library: z.array(LibraryItem.check(z.refine(({ value }) => !isTooBig(value)))),
});
export type Everything = z.infer<typeof Everything>;

export type FileProblem = "oversized" | "foreign" | "newer" | "damaged";

/** The whole file is checked before any of it is used. */
export function readEverything(bytes: Uint8Array): Everything | FileProblem {
  if (bytes.length > LARGEST_FILE_BYTES) return "oversized";
  const text = decodeText(bytes);
  let json: { app?: unknown; format?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return text.slice(0, 100).includes(`"${HEADER.app}"`) ? "damaged" : "foreign";
  }
  if (json?.app !== HEADER.app) return "foreign";
  if (Number(json.format) > HEADER.format) return "newer";
  return Everything.safeParse(json).data ?? "damaged";
}
