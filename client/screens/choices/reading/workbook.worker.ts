import { unpacked } from "../../../../shared/files/workbook.ts";

self.onmessage = async ({ data }) => postMessage(await unpacked(data));
