import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scanTerminal } from "../support/terminal-qr.ts";
import { startAvahi } from "./avahi.ts";
import { type Computer, describeNetwork, makeComputer, makeSwitch } from "./computer.ts";
import { json, openPage, SNAKES, serve } from "./programs.ts";

const PHONE = "192.168.7.50";

function untilTestEnds(program) {
  onTestFinished(() => program.stop());
  return program;
}

// One network, and one story told in order.
describeNetwork("on a network of Linux namespaces", () => {
  let laptop: Computer, other: Computer, phone: Computer;
  let lan: Awaited<ReturnType<typeof makeSwitch>>;
  let avahi: Awaited<ReturnType<typeof startAvahi>>;
  let server: Awaited<ReturnType<typeof serve>>;
  let page: Awaited<ReturnType<typeof openPage>>;
  const listed = async () => (await avahi.browse()).map(({ host, url }) => `${host} ${url}`);
  const oneShot = (name) => json(phone, "tests/lan/one-shot.js", name, PHONE);

  async function expectWholeGame(url) {
    const { phase, squares, winner } = await json(phone, "tests/lan/play.js", url);
    expect([phase, squares[winner]]).toEqual(["over", 100]);
  }

  beforeAll(async () => {
    [lan, laptop, other, phone] = await Promise.all([makeSwitch(), makeComputer(), makeComputer(), makeComputer()]);
    const elsewhere = await makeSwitch();
    await elsewhere.plugIn(laptop, "docker0", "172.17.0.1");
    await elsewhere.plugIn(laptop, "tun0", "10.8.0.6");
    await laptop.ip("route add default dev tun0");
    await lan.plugIn(laptop, "wlan0", "192.168.7.10");
    await lan.plugIn(other, "eth0", "192.168.7.20");
    await lan.plugIn(phone, "wlan0", PHONE);
    [avahi, server] = await Promise.all([startAvahi(phone), serve(laptop, 4100)]);
    page = await openPage(laptop, "http://127.0.0.1:4100");
  });

  test("a laptop with Docker and a VPN shows its Wi-Fi address first, and offers the others", () => {
    const addresses = [
      { url: "http://192.168.7.10:4100", adapter: "wlan0" },
      { url: "http://172.17.0.1:4100", adapter: "docker0" },
      { url: "http://10.8.0.6:4100", adapter: "tun0" },
    ];
    expect(page.info().addresses).toEqual(addresses);
    expect(server.output.match(/http:\/\/[\d.]+:\d+/g).slice(0, 3)).toEqual(addresses.map(({ url }) => url));
    expect(scanTerminal(server.output)).toBe("http://192.168.7.10:4100");
  });

  test("it is listed as an HTTP service, and tells the host its name", async () => {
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

  test("snakes.local resolves to the Wi-Fi address alone, by a one-shot query too", async () => {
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

  test("the laptop's own browser does not count as having reached the server", async () => {
    const own = untilTestEnds(await openPage(laptop, "http://192.168.7.10:4100"));
    expect(own.info().reached).toBe(false);
  });

  test("a whole game is played across the link, and the host learns that a device has got through", async () => {
    await expectWholeGame("http://192.168.7.10:4100");
    await expect.poll(() => page.info().reached).toBe(true);
  });

  test("a second server takes snakes-2.local, and they are listed while they run, but a printer is not", async () => {
    untilTestEnds(avahi.publish("--service", "Printer", "_http._tcp", "80"));
    const second = untilTestEnds(await serve(other, 4200));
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
    await second.stop();
    await expect.poll(() => page.info().neighbours).toEqual([]);
  });

  test("after a change of address the page, the terminal and the name lead to the new one", async () => {
    await laptop.ip("address flush dev wlan0", "address add 192.168.7.11/24 dev wlan0");
    await expect.poll(() => page.info().addresses[0].url).toBe("http://192.168.7.11:4100");
    expect(page.info().reached).toBe(false);
    await server.printed("ready at http://192.168.7.11:4100");
    expect(scanTerminal(server.output)).toBe("http://192.168.7.11:4100");
    await expect.poll(() => avahi.resolve("snakes.local")).toBe("192.168.7.11");
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.11:4100"]);
    expect(await oneShot("snakes.local")).toMatchObject({ answers: 1, address: "192.168.7.11" });
  });

  test("a server that is stopped says goodbye", async () => {
    const watcher = avahi.watch();
    await watcher.printed(/^\+;.*Ladders;/m);
    await server.stop("SIGINT");
    await watcher.printed(/^-;.*Ladders;/m);
  });

  test("two servers that start together pass over a name that another program holds, and take one each", async () => {
    await untilTestEnds(avahi.publish("--address", "--no-reverse", "snakes.local", PHONE)).printed("Established");
    (await Promise.all([serve(laptop, 4100), serve(other, 4200)])).forEach(untilTestEnds);
    await expect
      .poll(async () => (await avahi.browse()).map(({ host }) => host))
      .toEqual(["snakes-2.local", "snakes-3.local"]);
    expect(new Set((await avahi.browse()).map(({ url }) => url)).size).toBe(2);
  });

  test("with port 5353 held, one line says so and the game runs; mDNS starts once the port is free", async () => {
    const holder = other.start(
      process.execPath,
      "-e",
      "dgram.createSocket('udp4').bind(5353, () => console.log('held'))",
    );
    await holder.printed("held");
    const blocked = untilTestEnds(await serve(other, 4200));
    await expectWholeGame("http://192.168.7.20:4200");
    await expect(json(other, SNAKES, "discover")).rejects.toMatchObject({
      stderr: "mDNS could not start: another program holds port 5353.\n",
    });
    await holder.stop();
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.20:4200"]);
    expect(blocked.output.match(/^.*mDNS.*$/gm)).toEqual([expect.stringContaining("holds port 5353")]);
  });

  test.each([
    { how: "no flag", listens: true },
    { how: "--no-mdns", flags: ["--no-mdns"], listens: false },
    { how: "SNAKES_NO_MDNS", env: ["SNAKES_NO_MDNS=1"], listens: false },
    { how: "a loopback --host", flags: ["--host", "127.0.0.1"], listens: false },
  ])("with $how, whether the mDNS port is open is $listens", async ({ flags, env, listens }) => {
    untilTestEnds(await serve(other, 4200, flags, env));
    await other.run(process.execPath, "-e", "fetch('http://127.0.0.1:4200/healthz')");
    expect((await other.run("ss", "--udp", "--listening", "--numeric")).includes(":5353")).toBe(listens);
  });

  test("a --host that is not the computer's own is refused in one sentence", async () => {
    await expect(json(other, SNAKES, "--host", PHONE, "--data-dir", "/run/refused")).rejects.toMatchObject({
      stderr: `${PHONE} is not an address of this machine.\n`,
    });
  });

  test("a server that starts with no network says so, and is found once it joins one", async () => {
    const offline = await makeComputer();
    const waiting = await serve(offline, 4300);
    await waiting.printed("http://127.0.0.1:4300");
    await waiting.printed("mDNS could not start");
    await lan.plugIn(offline, "wlan0", "192.168.7.30");
    await expect.poll(listed).toEqual(["snakes.local http://192.168.7.30:4300"]);
  });
});
