/** Even `sleep(0)` ends the current task, which lets the page draw. */
export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
