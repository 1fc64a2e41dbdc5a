import { assert, beforeAll, describe, test } from "vitest";
import { scanTerminal } from "../support/terminal-qr.ts";
import { startAvahi } from "./avahi.ts";
import { type Computer, describeNetwork, makeComputer, makeSwitch } from "./computer.ts";
import { json, openPage, SNAKES, serve } from "./programs.ts";

const PHONE = "192.168.7.50";

/** A switch, a phone on it that runs Avahi, and a computer at 192.168.7.20. */
async function makeNetwork() {
  const [lan, other, phone] = await Promise.all([makeSwitch(), makeComputer(), makeComputer()]);
  await Promise.all([lan.plugIn(other, "eth0", "192.168.7.20"), lan.plugIn(phone, "wlan0", PHONE)]);
  const avahi = await startAvahi(phone);
  const listed = async () => (await avahi.browse()).map(({ host, url }) => `${host} ${url}`);
  return { lan, other, phone, avahi, listed };
}

type Network = Awaited<ReturnType<typeof makeNetwork>>;

async function expectWholeGame(phone, url) {
  const { phase, squares, winner } = await json(phone, "tests/lan/play.js", url);
  assert.deepEqual([phase, squares[winner]], ["over", 100]);
}

/** One network, and one story told in order. */
function laptopStory() {
  let laptop: Computer, other: Computer, phone: Computer;
  let avahi: Network["avahi"], listed: Network["listed"];
  let server: Awaited<ReturnType<typeof serve>>;
  let page: Awaited<ReturnType<typeof openPage>>;
  const oneShot = (name) => json(phone, "tests/lan/one-shot.js", name, PHONE);

  beforeAll(async () => {
    const [network, elsewhere, computer] = await Promise.all([makeNetwork(), makeSwitch(), makeComputer()]);
    ({ other, phone, avahi, listed } = network);
    laptop = computer;
    await elsewhere.plugIn(laptop, "docker0", "172.17.0.1");
    await elsewhere.plugIn(laptop, "tun0", "10.8.0.6");
    await laptop.ip("route add default dev tun0");
    await network.lan.plugIn(laptop, "wlan0", "192.168.7.10");
    server = await serve(laptop, 4100);
    page = await openPage(laptop, "http://127.0.0.1:4100");
  });

  test.sequential("a laptop with Docker and a VPN shows its Wi-Fi address first, and offers the others", ({
    expect,
  }) => {
    const addresses = [
      { url: "http://192.168.7.10:4100", adapter: "wlan0" },
      { url: "http://172.17.0.1:4100", adapter: "docker0" },
      { url: "http://10.8.0.6:4100", adapter: "tun0" },
    ];
    expect(page.info().addresses).toEqual(addresses);
    expect(server.output.match(/http:\/\/[\d.]+:\d+/g).slice(0, 3)).toEqual(addresses.map(({ url }) => url));
    expect(scanTerminal(server.output)).toBe("http://192.168.7.10:4100");
  });

  test.sequential("it is listed as an HTTP service, and tells the host its name", async ({ expect }) => {
    await server.printed("Also at http://snakes.local:4100");
    await expect.poll(() => page.info().localUrl).toBe("http://snakes.local:4100");
    await expect.poll(avahi.browse).toEqual([
      {
        name: "Snakes and Ladders",
        host: "snakes.local",
        url: "http://192.168.7.10:4100",
        txt: expect.stringContaining("app=snakes-and-ladders"),
      },
    ]);
  });

  test.sequential("snakes.local resolves to the Wi-Fi address alone, by a one-shot query too", async ({ expect }) => {
    expect(await avahi.resolve("snakes.local")).toBe("192.168.7.10");
    expect(await oneShot("Snakes.local")).toEqual({
      sameId: true,
      sameQuestion: true,
      answers: 1,
      class: 1,
      ttl: 10,
      address: "192.168.7.10",
    });
  });

  test.sequential("the laptop's own browser does not count as having reached the server", async ({ expect }) => {
    const own = await openPage(laptop, "http://192.168.7.10:4100");
    expect(own.info().reached).toBe(false);
    await own.stop();
  });

  test.sequential("a whole game is played across the link, and the host learns that a device has got through", async ({
    expect,
  }) => {
    await expectWholeGame(phone, "http://192.168.7.10:4100");
    await expect.poll(() => page.info().reached).toBe(true);
  });

  test.sequential("a second server takes snakes-2.local, and they are listed while they run, but a printer is not", async ({
    expect,
  }) => {
    const printer = avahi.publish("--service", "Printer", "_http._tcp", "80");
    const second = await serve(other, 4200);
    await expect
      .poll(listed)
      .toEqual([
        `phone.local http://${PHONE}:80`,
        "snakes.local http://192.168.7.10:4100",
        "snakes-2.local http://192.168.7.20:4200",
      ]);
    expect(await json(phone, SNAKES, "discover", "--json")).toEqual([
      { name: "Snakes and Ladders", url: "http://192.168.7.10:4100" },
      { name: "Snakes and Ladders 2", url: "http://192.168.7.20:4200" },
    ]);
    await expect
      .poll(() => page.info().neighbours)
      .toEqual([{ name: "Snakes and Ladders 2", url: "http://192.168.7.20:4200" }]);
    await Promise.all([second.stop(), printer.stop()]);
    await expect.poll(() => page.info().neighbours).toEqual([]);
  });

  test.sequential("after a change of address the page, the terminal and the name lead to the new one", async ({
    expect,
  }) => {
    await laptop.ip("address flush dev wlan0", "address add 192.168.7.11/24 dev wlan0");
    await expect.poll(() => page.info().addresses[0].url).toBe("http://192.168.7.11:4100");
    expect(page.info().reached).toBe(false);
    await server.printed("ready at http://192.168.7.11:4100");
    expect(scanTerminal(server.output)).toBe("http://192.168.7.11:4100");
    await expect.poll(() => avahi.resolve("snakes.local")).toBe("192.168.7.11");
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.11:4100"]);
    expect(await oneShot("snakes.local")).toMatchObject({ answers: 1, address: "192.168.7.11" });
  });

  test.sequential("a server that is stopped says goodbye", async () => {
    const watcher = avahi.watch();
    await watcher.printed(/^\+;.*Ladders;/m);
    await server.stop("SIGINT");
    await watcher.printed(/^-;.*Ladders;/m);
  });
}

/** Each of these builds the network that it needs. */
function awkwardStarts() {
  test.sequential("two servers that start together pass over a name that another program holds, and take one each", async ({
    expect,
  }) => {
    const [{ lan, other, avahi }, laptop] = await Promise.all([makeNetwork(), makeComputer()]);
    await lan.plugIn(laptop, "wlan0", "192.168.7.10");
    await avahi.publish("--address", "--no-reverse", "snakes.local", PHONE).printed("Established");
    await Promise.all([serve(laptop, 4100), serve(other, 4200)]);
    await expect
      .poll(async () => (await avahi.browse()).map(({ host }) => host))
      .toEqual(["snakes-2.local", "snakes-3.local"]);
    expect(new Set((await avahi.browse()).map(({ url }) => url)).size).toBe(2);
  });

  test.sequential("with port 5353 held, one line says so and the game runs; mDNS starts once the port is free", async ({
    expect,
  }) => {
    const { other, phone, listed } = await makeNetwork();
    const holder = other.start(
      process.execPath,
      "-e",
      "dgram.createSocket('udp4').bind(5353, () => console.log('held'))",
    );
    await holder.printed("held");
    const blocked = await serve(other, 4200);
    await expectWholeGame(phone, "http://192.168.7.20:4200");
    await expect(json(other, SNAKES, "discover")).rejects.toMatchObject({
      stderr: "mDNS could not start: another program holds port 5353.\n",
    });
    await holder.stop();
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.20:4200"]);
    expect(blocked.output.match(/^.*mDNS.*$/gm)).toEqual([expect.stringContaining("holds port 5353")]);
  });

  test.sequential.for([
    { how: "no flag", listens: true },
    { how: "--no-mdns", flags: ["--no-mdns"], listens: false },
    { how: "SNAKES_NO_MDNS", env: ["SNAKES_NO_MDNS=1"], listens: false },
    { how: "a loopback --host", flags: ["--host", "127.0.0.1"], listens: false },
  ])("with $how, whether the mDNS port is open is $listens", async ({ flags, env, listens }, { expect }) => {
    const [lan, other] = await Promise.all([makeSwitch(), makeComputer()]);
    await lan.plugIn(other, "eth0", "192.168.7.20");
    await serve(other, 4200, flags, env);
    await other.run(process.execPath, "-e", "fetch('http://127.0.0.1:4200/healthz')");
    expect((await other.run("ss", "--udp", "--listening", "--numeric")).includes(":5353")).toBe(listens);
  });

  test.sequential("a --host that is not the computer's own is refused in one sentence", async ({ expect }) => {
    const other = await makeComputer();
    await expect(json(other, SNAKES, "--host", PHONE, "--data-dir", "/run/refused")).rejects.toMatchObject({
      stderr: `${PHONE} is not an address of this machine.\n`,
    });
  });

  test.sequential("a server that starts with no network says so, and is found once it joins one", async ({
    expect,
  }) => {
    const [{ lan, listed }, offline] = await Promise.all([makeNetwork(), makeComputer()]);
    const waiting = await serve(offline, 4300);
    await waiting.printed("http://127.0.0.1:4300");
    await waiting.printed("mDNS could not start");
    await lan.plugIn(offline, "wlan0", "192.168.7.30");
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.30:4300"]);
  });
}

// Both mostly wait for mDNS's timers, so they run side by side. More at once would starve a small machine.
describeNetwork("on a network of Linux namespaces", () => {
  describe.concurrent("a laptop among other devices", laptopStory);
  describe.concurrent("an awkward start", awkwardStarts);
});
