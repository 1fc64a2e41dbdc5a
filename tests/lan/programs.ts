export const SNAKES = "dist/server/snakes.js";

/** The built server, with a data folder that vanishes with the computer. `env` holds NAME=value pairs. */
export async function serve(computer, port, flags = [], env = []) {
  const place = ["--port", String(port), "--data-dir", `/run/snakes-${port}`];
  const server = computer.start("env", ...env, process.execPath, SNAKES, "serve", ...place, ...flags);
  await server.printed("Ctrl-C");
  return server;
}

/** Runs a Node program to its end, and gives the JSON that it printed. */
export const json = async (computer, ...args) => JSON.parse(await computer.run(process.execPath, ...args));

/** Stays connected as a page does. `info` gives the latest `server:info`. */
export async function openPage(computer, url) {
  const page = computer.start(process.execPath, "tests/lan/page.js", url);
  await page.printed("}\n");
  return { stop: page.stop, info: () => JSON.parse(page.output.split("\n").at(-2)) };
}
