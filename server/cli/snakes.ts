#!/usr/bin/env node
import { main } from "./main.ts";

// `snakes boards | head` closes the pipe early, which is no error.
process.stdout.on("error", () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  const [sentence = ""] = (error instanceof Error ? error.message : String(error)).split(/\n|(?<=')\. (?=[A-Z])/);
  console.error(/[.?]$/.test(sentence) ? sentence : `${sentence}.`);
  process.exitCode = 1;
}
