import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { generate, textMessage } from "@keelson/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { resolveModel } from "../resolve.js";
import { downloadModel, findModelFile } from "./download.js";
import { chooseFiles } from "./files.js";
import { REPOSITORY, startHub } from "./hub.fixture.js";

const SPEC = `local/${REPOSITORY}`;
const WEIGHTS = Buffer.from(Array.from({ length: 200_000 }, (_, index) => 1 + (index % 251)));
const messages = [textMessage("user", "Hello")];

async function setUp(files = { "tiny-Q4_K_M.gguf": WEIGHTS, "tiny-Q8_0.gguf": Buffer.from("eight") }) {
  const hub = await startHub(files);
  const modelsFolder = mkdtempSync(join(tmpdir(), "keelson-models-"));
  vi.stubEnv("HF_ENDPOINT", hub.url).stubEnv("HF_TOKEN", "hf_test");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(modelsFolder, { recursive: true });
  });
  return { hub, modelsFolder };
}

test("a model is fetched once, after consent and with progress, and the token stays with the hub", async () => {
  const { hub, modelsFolder } = await setUp();
  const [confirm, onProgress] = [vi.fn(() => true), vi.fn()];
  const file = await downloadModel(SPEC, { modelsFolder, confirm, onProgress });
  expect(readFileSync(file).equals(WEIGHTS)).toBe(true);
  expect(onProgress).toHaveBeenLastCalledWith(WEIGHTS.length, WEIGHTS.length);
  expect(await downloadModel(`local/hf:${REPOSITORY}:q4_k_m`, { modelsFolder, confirm })).toBe(file);
  expect(confirm.mock.calls).toMatchObject([[{ repository: REPOSITORY, bytes: WEIGHTS.length }]]);
  expect(hub.requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer hf_test",
    "Bearer hf_test",
    undefined,
  ]);
});

test("neither a refusal nor a request to the model downloads anything", async () => {
  const { hub, modelsFolder } = await setUp();
  await expect(generate(resolveModel(SPEC, { modelsFolder }), { messages })).rejects.toThrow(
    `keelson download ${SPEC}`,
  );
  expect(hub.requests).toEqual([]);
  expect(await downloadModel(SPEC, { modelsFolder, confirm: () => false })).toBeUndefined();
  expect(readdirSync(modelsFolder)).toEqual([]);
});

test.each([undefined, "no-ranges"])("a broken download ends whole at the next try (server: %s)", async (fault) => {
  const { hub, modelsFolder } = await setUp();
  hub.fault = "cut";
  await expect(downloadModel(SPEC, { modelsFolder })).rejects.toThrow("broke off");
  expect(await findModelFile(SPEC, { modelsFolder })).toBeUndefined();
  hub.fault = fault;
  expect(readFileSync(await downloadModel(SPEC, { modelsFolder })).equals(WEIGHTS)).toBe(true);
  expect(hub.requests.at(-1).headers.range).toBe("bytes=100000-");
});

test("a damaged or cancelled download is no model", async () => {
  const { hub, modelsFolder } = await setUp();
  hub.fault = "damage";
  await expect(downloadModel(SPEC, { modelsFolder })).rejects.toThrow("arrived damaged");
  const cancel = new AbortController();
  const cancelled = downloadModel(SPEC, { modelsFolder, signal: cancel.signal, onProgress: () => cancel.abort() });
  await expect(cancelled).rejects.toMatchObject({ kind: "cancelled" });
  expect(await findModelFile(SPEC, { modelsFolder })).toBeUndefined();
});

test("a closed network judges the host that a redirect leads to", async () => {
  const { hub, modelsFolder } = await setUp();
  const closed = new Error("closed");
  const checkEndpoint = (url) => {
    if (new URL(url).origin === hub.storage) throw closed;
  };
  await expect(downloadModel(SPEC, { modelsFolder, checkEndpoint })).rejects.toBe(closed);
  expect(hub.requests.map(({ headers }) => `http://${headers.host}`)).toEqual([hub.url, hub.url]);
});

test("shards land side by side, whatever folder the hub names", async () => {
  const shard = (number) => `Q8_0/big-0000${number}-of-00002.gguf`;
  const { modelsFolder } = await setUp({ [shard(2)]: Buffer.from("two"), [shard(1)]: Buffer.from("one") });
  const file = await downloadModel(`${SPEC}:Q8_0`, { modelsFolder });
  expect(readdirSync(dirname(file)).sort()).toEqual([basename(file), "Q8_0-big-00002-of-00002.gguf"]);
  expect(readFileSync(file, "utf8")).toBe("one");
});

test.each([
  [`${SPEC}:Q2_K`, "It has: tiny-Q4_K_M.gguf, tiny-Q8_0.gguf"],
  ["local/acme/absent", "Check the model's name"],
  ["local/qwen", "local/default"],
  ["local/../..", "names no model"],
  ["local/./absent.gguf", "There is no file"],
])("%s gets a clear error", async (spec, advice) => {
  const { modelsFolder } = await setUp();
  await expect(downloadModel(spec, { modelsFolder })).rejects.toThrow(advice);
});

test("a quantization matches as a whole word, and a projector is no model", () => {
  const paths = ["mmproj-F16.gguf", "m-BF16.gguf", "m.f16.gguf", "m-Q4_K_M.gguf", "m-UD-Q4_K_XL.gguf", "README.md"];
  expect(chooseFiles(paths, "F16")).toEqual(["m.f16.gguf"]);
  expect(chooseFiles(paths, "UD-Q4_K_XL")).toEqual(["m-UD-Q4_K_XL.gguf"]);
  expect(chooseFiles(paths, "Q4_K")).toEqual([]);
  expect(chooseFiles(paths)).toEqual(["m-Q4_K_M.gguf"]);
});

test("a file that is no model is named in the error", async () => {
  const { modelsFolder } = await setUp();
  const file = join(modelsFolder, "page.gguf");
  writeFileSync(file, "<html>Sign in</html>");
  await expect(generate(resolveModel(`local/${file}`), { messages })).rejects.toThrow(`${file} cannot be loaded`);
}, 120_000);
