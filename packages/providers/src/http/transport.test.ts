import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { generate } from "selfsigned";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { resolveModel } from "../index.js";
import { hear, listen, sse } from "../wire.fixture.js";

afterEach(() => vi.unstubAllEnvs());

const HELLO = sse({ choices: [{ delta: { content: "Hello." }, finish_reason: "stop" }] });
/** This spelling of the loopback address is not one that skips the proxy by itself. */
const PROXIED_HOST = "[::ffff:7f00:1]";

function setProxy(variable, address) {
  for (const name of [variable, `npm_config_${variable}`]) vi.stubEnv(name, address);
  for (const name of ["no_proxy", "NO_PROXY", "npm_config_no_proxy"]) vi.stubEnv(name, "");
}

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** An HTTPS server whose certificate no known authority has signed. */
async function privateServer(altNames = ["127.0.0.1", "0:0:0:0:0:ffff:7f00:1"].map((ip) => ({ type: 7, ip }))) {
  const { cert, private: key } = await generate([{ name: "commonName", value: "Harbor" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  return { ca: cert, port: await portOf(createSecureServer({ key, cert }, (_, response) => response.end(HELLO))) };
}

/** A proxy that tunnels to this port alone. `tunnels` gains the headers of each request for one. */
async function proxyTo(port) {
  const tunnels = [];
  const server = createServer().on("connect", ({ headers }, client) => {
    tunnels.push(headers);
    const upstream = connect(port, "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => socket.destroy());
    onTestFinished(() => client.destroy());
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(upstream).pipe(client);
  });
  return { host: `127.0.0.1:${await portOf(server)}`, tunnels };
}

it("goes through the proxy that the environment names, unless NO_PROXY lists the host", async () => {
  const seen = [];
  const serve = (name) => listen((_request, response) => response.end(seen.push(name) && HELLO));
  const baseUrl = (await serve("server")).replace("127.0.0.1", PROXIED_HOST);
  setProxy("http_proxy", await serve("proxy"));
  await hear(resolveModel("vllm/m", { baseUrl }));
  vi.stubEnv("no_proxy", "*");
  await Promise.allSettled([hear(resolveModel("vllm/m", { baseUrl }))]);
  expect(seen.filter((name) => name === "proxy")).toEqual(["proxy"]);
});

it("trusts a private authority only when told to", async () => {
  const { ca, port } = await privateServer();
  const baseUrl = `https://127.0.0.1:${port}`;
  await expect(hear(resolveModel("vllm/m", { baseUrl }))).rejects.toThrow(/NODE_EXTRA_CA_CERTS/);
  expect((await hear(resolveModel("vllm/m", { baseUrl, ca }))).text).toBe("Hello.");
});

it.each(["http://kim:tide@", "kim:tide@"])(
  "tunnels HTTPS through the proxy %sHOST, which never sees the key",
  async (lead) => {
    const { ca, port } = await privateServer();
    const { host, tunnels } = await proxyTo(port);
    setProxy("https_proxy", lead + host);
    const baseUrl = `https://${PROXIED_HOST}:${port}`;
    expect((await hear(resolveModel("vllm/m", { baseUrl, ca, apiKey: "harbor-key" }))).text).toBe("Hello.");
    await expect(hear(resolveModel("vllm/m", { baseUrl }))).rejects.toThrow(/NODE_EXTRA_CA_CERTS/);
    expect(tunnels[0]["proxy-authorization"]).toBe(`Basic ${btoa("kim:tide")}`);
    expect(JSON.stringify(tunnels)).not.toContain("harbor-key");
  },
);

it("refuses a certificate for another host through a tunnel", async () => {
  const { ca, port } = await privateServer([{ type: 2, value: "localhost" }]);
  setProxy("https_proxy", (await proxyTo(port)).host);
  const model = resolveModel("vllm/m", { baseUrl: `https://${PROXIED_HOST}:${port}`, ca });
  await expect(hear(model)).rejects.toThrow(/does not match/);
});

it("keeps one connection for many requests", async () => {
  const ports = new Set();
  const baseUrl = await listen(({ socket }, response) => response.end(ports.add(socket.remotePort) && HELLO));
  for (const _ of [1, 2, 3]) await hear(resolveModel("vllm/m", { baseUrl }));
  expect(ports.size).toBe(1);
});
