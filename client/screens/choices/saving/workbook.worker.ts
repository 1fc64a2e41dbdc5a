import { writeWorkbook } from "./workbook.ts";

self.onmessage = async ({ data }) => postMessage(await writeWorkbook(data));
