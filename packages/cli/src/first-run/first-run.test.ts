import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { REPOSITORY, startHub } from "../../../providers/src/local/hub.fixture.js";
import { BIN, environmentFor, folderWith, keelson, serve } from "../program.fixture.js";
import { drive } from "../terminal/emulator.fixture.js";

const [ENTER, DOWN, CTRL_C] = ["\r", "\x1b[B", "\x03"];
const STRAY_KEY = { ANTHROPIC_API_KEY: "sk-ant-stray" };

/** A proxy that lets nothing through, so that a test can tell whether the cloud was tried. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  const proxy = { tries: 0, env: {} };
  server.on("connection", () => proxy.tries++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  proxy.env = { HTTPS_PROXY: `http://127.0.0.1:${server.address().port}` };
  return proxy;
}

async function start({ args = [], env = {}, home = folderWith() } = {}) {
  const proxy = await deadEnd();
  const program = drive([process.execPath, BIN, ...args], {
    cwd: folderWith(),
    env: { ...environmentFor(home), ...proxy.env, ...env },
  });
  onTestFinished(async () => {
    program.kill("SIGKILL");
    await program.exited;
  });
  const file = join(home, "settings.json");
  /** Waits until the question is the open one. */
  const answer = async (question, keys) => {
    await program.see((text) => text.slice(text.lastIndexOf("◆")).includes(question));
    program.press(keys);
  };
  return { ...program, home, proxy, answer, saved: () => existsSync(file) && JSON.parse(readFileSync(file, "utf8")) };
}

test("a stray key is not used without a yes, and giving up saves nothing", async () => {
  const { answer, exited, proxy, saved } = await start({ env: STRAY_KEY, args: ["Explain this code"] });
  await answer("Found ANTHROPIC_API_KEY", ENTER);
  await answer("Where should the model run?", CTRL_C);
  expect(await exited).toBe(130);
  expect({ tries: proxy.tries, saved: saved() }).toEqual({ tries: 0, saved: false });
});

test("with nobody to ask, a stray key is not used", async () => {
  const proxy = await deadEnd();
  const { code } = await keelson(["-p", "Explain this code"], { env: { ...STRAY_KEY, ...proxy.env } });
  expect({ code, tries: proxy.tries }).toEqual({ code: 2, tries: 0 });
});

test("a yes to a key is asked for once", async () => {
  const first = await start({ env: STRAY_KEY });
  await first.answer("Found ANTHROPIC_API_KEY", DOWN + ENTER);
  await first.see("context");
  expect(first.saved()).toEqual({ version: 1, model: "anthropic/claude-sonnet-4-5" });
  const second = await start({ env: STRAY_KEY, home: first.home });
  expect(await second.see("context")).not.toContain("Found");
});

test("a closed network offers no vendor", async () => {
  const home = folderWith({ "settings.json": '{ "permissions": { "allowedHosts": ["127.0.0.1"] } }' });
  const { see } = await start({ env: STRAY_KEY, home });
  expect(await see("On this computer")).not.toContain("cloud");
});

test("a server is asked for its model, checked, saved and then used", async () => {
  const server = await serve(() => "안녕하세요");
  const { answer, see, send, saved, home } = await start();
  await answer("Where should the model run?", ENTER);
  await answer("What runs on the server?", ENTER);
  await answer("What is its address?", server.baseUrl.replace("http://", "") + ENTER);
  expect(await see("Using vllm/")).toContain("--tool-call-parser");
  expect(saved()).toEqual({
    version: 1,
    model: "vllm/scripted",
    models: { "vllm/scripted": { baseUrl: server.baseUrl } },
  });
  await see(/\d+% context|context \d/);
  send("Hello");
  await see("안녕하세요");
  expect((await keelson(["-p", "Hello", "--mode", "chat"], { home })).stdout).toBe("안녕하세요\n");
});

test("a pasted key is neither shown nor saved", async () => {
  const { answer, see, raw, saved } = await start();
  await answer("Where should the model run?", DOWN + ENTER);
  await answer("Which vendor?", DOWN + ENTER);
  await answer("Which model?", ENTER);
  await answer("How should it get this one?", ENTER);
  await answer("Paste the key", `sk-pasted${ENTER}`);
  expect(await see("Using openai/gpt-5")).toContain("set OPENAI_API_KEY");
  expect(saved()).toEqual({ version: 1, model: "openai/gpt-5" });
  expect(raw()).not.toContain("sk-pasted");
});

test.each([
  ["n", false],
  ["y", true],
])("the answer %s decides on a download", async (key, downloads) => {
  const hub = await startHub({ "tiny-Q4_K_M.gguf": Buffer.alloc(3_000_000) });
  const { answer, see, exited, home } = await start({
    args: ["--model", `local/${REPOSITORY}`],
    env: { HF_ENDPOINT: hub.url },
  });
  await answer(`Download ${REPOSITORY} (3 MB)`, key);
  if (downloads) await see(/100% +3 MB of 3 MB[\s\S]*context/);
  else expect(await exited).toBe(130);
  expect(existsSync(join(home, "models/acme/tiny-gguf/tiny-Q4_K_M.gguf"))).toBe(downloads);
});
