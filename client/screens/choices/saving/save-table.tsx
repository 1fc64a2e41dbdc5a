import type { JSX } from "preact";
import { writeCsv } from "../../../../shared/files/table.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import { saveFile } from "../../../ui/files.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { ask, sayOffline } from "../reading/read.ts";
import type { Rows } from "./workbook.ts";

const t = phrases("sets");
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Two buttons. The workbook comes first, since a spreadsheet retypes the cells of CSV and splits them by its region. */
export function SaveTable({ name, rows }: { name: string; rows(): Rows }): JSX.Element {
  async function saveWorkbook(): Promise<void> {
    const bytes = await ask<Uint8Array<ArrayBuffer>>(import("./workbook.worker.ts?worker&inline"), rows());
    if ("problem" in bytes) showToast(t.sets.noWorkbook);
    else saveFile(`${name}.xlsx`, bytes, XLSX);
  }
  return (
    <>
      <Button icon="download" onClick={() => saveWorkbook().catch(sayOffline)}>
        {t.sets.saveWorkbook}
      </Button>
      <Button icon="download" onClick={() => saveFile(`${name}.csv`, writeCsv(rows()), "text/csv")}>
        {t.sets.saveCsv}
      </Button>
    </>
  );
}
