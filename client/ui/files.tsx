import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../art/icon.tsx";
import { useListener } from "../browser/use-listener.ts";
import "./button.css";

/** Safari reads the file only once its own question has been answered. */
const DOWNLOAD_MS = 60_000;

export function saveFile(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** Undefined if the file cannot be read. One byte past `most` is enough to refuse a file, however large it is. */
export async function bytesOf(file: File, most: number): Promise<Uint8Array | undefined> {
  // A Blob has no `arrayBuffer` before iOS 14.5.
  const bytes = await new Response(file.slice(0, most + 1)).arrayBuffer().catch(() => undefined);
  return bytes && new Uint8Array(bytes);
}

/** While the component is shown, a file dropped anywhere on the page goes to `onFile`. */
export function useDroppedFile(onFile: (file: File) => unknown, goesFirst = false): void {
  function take(event: DragEvent): void {
    // Of several that listen, only the first takes the file.
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (file && event.type === "drop") onFile(file);
  }
  useListener("dragover", take, goesFirst);
  useListener("drop", take, goesFirst);
}

interface FileButtonProps {
  onFile(file: File): unknown;
  /** The types that the picker offers. Such a button takes a dropped file before the page under it can. */
  accept?: string;
  children: ComponentChildren;
}

/** Asks for a file, and also takes one that is dropped on the page. */
export function FileButton({ onFile, accept, children }: FileButtonProps): JSX.Element {
  useDroppedFile(onFile, accept !== undefined);
  async function choose(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (file) await onFile(file);
    // The same file may be chosen again once it has been put right.
    picker.value = "";
  }
  return (
    <label class="button button-file button-plain">
      <Icon name="upload" />
      <span>{children}</span>
      <input class="overlay" type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
