import { TABLE_ANIMALS } from "../../shared/lesson/table-animals.ts";
import { phrases } from "./i18n.ts";

const t = phrases("game");

/** The name of a lesson's table, such as "Tiger table". */
export function tableName(animal: string): string {
  const index = (TABLE_ANIMALS as readonly string[]).indexOf(animal);
  return t.tables.name(t.tables.animals.split(/[,،]/)[index] ?? animal);
}
