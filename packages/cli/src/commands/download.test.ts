import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY, startHub } from "../../../providers/src/local/hub.fixture.js";
import { folderWith, keelson } from "../program.fixture.js";

const SPEC = `local/${REPOSITORY}`;
const FILES = { "tiny-Q4_K_M.gguf": Buffer.from("weights") };

test("it fetches a model into the user's folder, and prints the path alone", async () => {
  const [hub, home] = [await startHub(FILES), folderWith()];
  const { code, stdout, stderr } = await keelson(["download", SPEC], { home, env: { HF_ENDPOINT: hub.url } });
  expect(stderr).toContain("100%");
  expect(stdout).toBe(`${join(home, "models/acme/tiny-gguf/tiny-Q4_K_M.gguf")}\n`);
  expect(readFileSync(stdout.trim(), "utf8")).toBe("weights");
  expect(code).toBe(0);
});

test.each([[["-p", "Hello"]], [["demo"]]])("with nobody to ask, %j says how to get the model", async (args) => {
  const hub = await startHub(FILES);
  const { code, stderr } = await keelson([...args, "--model", SPEC], { env: { HF_ENDPOINT: hub.url } });
  expect(stderr).toContain(`keelson download ${SPEC}`);
  expect({ code, requests: hub.requests }).toEqual({ code: 2, requests: [] });
});

test("on a closed network it contacts nothing", async () => {
  const hub = await startHub(FILES);
  const home = folderWith({ "settings.json": '{ "permissions": { "allowedHosts": ["models.invalid"] } }' });
  const { code, stderr } = await keelson(["download", SPEC], { home, env: { HF_ENDPOINT: hub.url } });
  expect(stderr).toContain("The network is closed");
  expect({ code, requests: hub.requests }).toEqual({ code: 2, requests: [] });
});
