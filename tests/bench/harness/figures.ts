export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]) => quantile(values, 0.5);

/** The median, then the least and the most. */
export function spread(values: number[], digits: number) {
  const [middle, least, most] = [0.5, 0, 1].map((share) => quantile(values, share).toFixed(digits));
  return `${middle} (${least}–${most})`;
}

/** Round by round, so that the machine's slow moments cancel out. */
export const ratios = (values: number[], bases: number[]) => values.map((value, round) => value / bases[round]);

export function printTable(rows: Record<string, unknown>[]) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map(Object.values)];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

/** Each is what was measured, its figure, and the most that it may be. */
export function printTargets(targets: [string, number, number][]) {
  for (const [what, figure, most] of targets) {
    console.log(`- ${what}: ${Number(figure.toPrecision(3))}, target ${most}: ${figure <= most ? "met" : "MISSED"}`);
  }
  console.log();
}
