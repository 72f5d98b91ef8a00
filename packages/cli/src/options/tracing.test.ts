import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

async function collector(status = 200) {
  const received: string[] = [];
  const server = createServer(async (request, response) => {
    received.push(`${request.url} ${await buffer(request)}`);
    response.writeHead(status).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { received, endpoint: `http://127.0.0.1:${server.address().port}` };
}

const ask = async (options) =>
  keelson(["-p", "PRIVATE question?", ...(await serve(["PRIVATE answer."])).flags], options);
const settings = (tracing, path = "settings.json") => folderWith({ [path]: JSON.stringify({ tracing }) });

test("spans reach the collector before the program ends, with no content", async () => {
  const { received, endpoint } = await collector();
  await ask({ home: settings({ enabled: true }), env: { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint } });
  expect(received.join()).toMatch(/^\/v1\/traces .*chat scripted.*invoke_agent keelson/s);
  expect(received.join()).not.toContain("PRIVATE");
});

test("neither the environment nor an untrusted project turns tracing on", async () => {
  const { received, endpoint } = await collector();
  const cwd = settings({ enabled: true, endpoint }, ".keelson/settings.json");
  expect((await ask({ cwd, env: { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint } })).code).toBe(0);
  expect(received).toEqual([]);
});

test("a collector that fails costs a warning", async () => {
  const { endpoint } = await collector(400);
  const { code, stderr } = await ask({ home: settings({ enabled: true, endpoint }) });
  expect([code, stderr]).toEqual([0, expect.stringContaining(`Traces could not be sent to ${endpoint}`)]);
});
