import { expect, test } from "vitest";
import { decodeText, UNREADABLE } from "../../../shared/files/text.ts";

test("a byte-order mark overrules the encoding that is given", () => {
  const wide = Buffer.from("\ufeffZoë", "utf16le");
  for (const bytes of [Buffer.from("\ufeffZoë"), wide, Buffer.from(wide).swap16()]) {
    expect(decodeText(bytes, "windows-1252")).toBe("Zoë");
  }
});

test("an old encoding is read when it is named, and shows as unreadable when it is not", () => {
  const bytes = Buffer.from("Zo\xeb \x96", "latin1");
  expect(decodeText(bytes, "windows-1252")).toBe("Zoë –");
  expect(decodeText(bytes)).toBe(`Zo${UNREADABLE} ${UNREADABLE}`);
});
