const MOST_BARS = 20;
const LONGEST_BAR = 40;
/** The bars stop once only this share of games is still going. */
const TAIL = 0.005;

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

/** One line for each span of rounds, from the chance that a game ends in each. */
export function histogram(endsInRound: number[]): string[] {
  let rounds = 0;
  for (let going = 1; going > TAIL && rounds < endsInRound.length; rounds++) going -= endsInRound[rounds] as number;
  const span = Math.ceil(rounds / MOST_BARS);

  const bars: [label: string, share: number][] = [];
  let shown = 0;
  let rest = 1;
  for (; shown < rounds; shown += span) {
    const share = endsInRound.slice(shown, shown + span).reduce((sum, chance) => sum + chance);
    bars.push([span === 1 ? `${shown + 1}` : `${shown + 1}-${shown + span}`, share]);
    rest -= share;
  }
  bars.push([`over ${shown}`, Math.max(0, rest)]);

  const width = Math.max(...bars.map(([label]) => label.length));
  const most = Math.max(...bars.map(([, share]) => share));
  return bars.map(([label, share]) => {
    const bar = "█".repeat(Math.round((LONGEST_BAR * share) / most));
    return `  ${label.padStart(width)}  ${percent(share).padStart(6)}  ${bar}`.trimEnd();
  });
}
