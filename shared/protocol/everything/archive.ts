// The Save everything file is a zip. Every entry but the index is named by the hash of its content, so a set is
// there once, and any damage shows.
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate } from "fflate";
import * as z from "zod/mini";
import { contentId } from "../../game/content-id.ts";
import { LARGEST_FILE_BYTES, LARGEST_ITEM_BYTES, LARGEST_UNPACKED_BYTES, MOST_ENTRIES } from "./limits.ts";

export const HEADER = { app: "snakes-and-ladders", format: 2 } as const;
const INDEX = "everything.json";

export type FileProblem = "oversized" | "foreign" | "newer" | "damaged" | "long-name" | "bad-date";

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem);
  }
}

/** Throws unless this is the header of a file that can be read. */
export function checkHeader(header: { app?: unknown; format?: unknown } | null): void {
  if (header?.app !== HEADER.app) throw new FileError("foreign");
  if (Number(header.format) > HEADER.format) throw new FileError("newer");
  if (!Number.isInteger(header.format)) throw new FileError("damaged");
}

function checkSizes(packed: number, sizes: number[]): void {
  const unpacked = sizes.reduce((sum, size) => sum + size, 0);
  const isTooMuch = packed > LARGEST_FILE_BYTES || unpacked > LARGEST_UNPACKED_BYTES || sizes.length > MOST_ENTRIES;
  if (isTooMuch || sizes.some((size) => size > LARGEST_ITEM_BYTES)) throw new FileError("oversized");
}

/** Packs each entry as it comes, so that only the packed bytes are held. */
export class ArchiveWriter {
  private readonly chunks: Uint8Array[] = [];
  private readonly zip = new Zip((_, chunk) => this.chunks.push(chunk));
  private readonly sizes = new Map<string, number>();

  /** Returns the content's id. */
  add(folder: string, bytes: Uint8Array, ending = ".json"): string {
    const id = contentId(bytes);
    this.write(`${folder}/${id}${ending}`, bytes);
    return id;
  }

  /** The file, in parts. Throws if it would be too large to load. */
  finish(): Uint8Array[] {
    this.write(INDEX, strToU8(JSON.stringify({ ...HEADER, entries: [...this.sizes.keys()] })));
    this.zip.end();
    const packed = this.chunks.reduce((sum, { length }) => sum + length, 0);
    checkSizes(packed, [...this.sizes.values()]);
    return this.chunks;
  }

  private write(name: string, bytes: Uint8Array): void {
    if (this.sizes.has(name)) return;
    this.sizes.set(name, bytes.length);
    const entry = new ZipDeflate(name, { level: 3 });
    this.zip.add(entry);
    entry.push(bytes, true);
  }
}

/** Unpacks an entry only when it is asked for. Its methods throw. */
export class ArchiveReader {
  private readonly entries: string[];
  /** A file that was unpacked and packed again may have gained a folder. */
  private readonly root: string;

  constructor(private readonly bytes: Uint8Array) {
    const sizes = new Map<string, number>();
    // This only lists the entries.
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    const index = [...sizes.keys()].find((name) => `/${name}`.endsWith(`/${INDEX}`));
    if (!index) throw new FileError("foreign");
    checkSizes(bytes.length, [...sizes.values()]);
    this.root = index.slice(0, -INDEX.length);
    const header = JSON.parse(strFromU8(this.read(INDEX)));
    checkHeader(header);
    this.entries = z.array(z.string()).check(z.maxLength(sizes.size)).parse(header.entries);
  }

  namesIn(folder: string): string[] {
    return this.entries.filter((name) => name.startsWith(`${folder}/`));
  }

  /** `use` comes first, since it may find a cause that says more than "damaged". */
  open<Value>(name: string, use: (bytes: Uint8Array) => Value): Value {
    const bytes = this.read(name);
    const value = use(bytes);
    if (!name.includes(`/${contentId(bytes)}`)) throw new FileError("damaged");
    return value;
  }

  private read(name: string): Uint8Array {
    const [bytes] = Object.values(unzipSync(this.bytes, { filter: (entry) => entry.name === this.root + name }));
    if (!bytes) throw new FileError("damaged");
    return bytes;
  }
}
