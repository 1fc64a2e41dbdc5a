import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Playwright cannot drive a system's own WebKit or Firefox, so these are spoken to in plain WebDriver. */
export const ENGINES = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
};

export async function until<Value>(what: string, look: () => Promise<Value>, ms = 30_000): Promise<Value> {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(50)) {
    const found = await look().catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function openBrowser(engine: keyof typeof ENGINES) {
  const { driver, capabilities } = ENGINES[engine];
  const port = await freePort();
  const child = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  await once(child, "spawn").catch(() => {
    throw new Error(`${driver} is not on the PATH: docs/testing.md says what to install.`);
  });

  async function call(method: string, path: string, body?: object) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${driver}: ${value.message}`);
    return value;
  }

  try {
    await until(driver, () => call("GET", "/status"));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const send = (method: string, path: string, body?: object) =>
      call(method, `/session/${session.sessionId}${path}`, body);
    async function click(xpath: string) {
      const element = await until(xpath, () => send("POST", "/element", { using: "xpath", value: xpath }));
      await send("POST", "/execute/sync", {
        script: "arguments[0].scrollIntoView({block: 'center'})",
        args: [element],
      });
      await send("POST", `/element/${Object.values(element)[0]}/click`, {});
    }
    return {
      version: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
      goto: (url: string) => send("POST", "/url", { url }),
      reload: () => send("POST", "/refresh", {}),
      run: (script: string) => send("POST", "/execute/sync", { script, args: [] }),
      click,
      press: (value: string) =>
        send("POST", "/actions", {
          actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
        }),
      screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
      close: () => send("DELETE", "").finally(() => child.kill()),
    };
  } catch (error) {
    child.kill();
    throw error;
  }
}
