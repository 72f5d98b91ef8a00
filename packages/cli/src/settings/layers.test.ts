import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../program.fixture.js";
import { formatKey } from "./key.js";
import { mergeLayers, readLayers } from "./layers.js";
import { originsOf } from "./origins.js";

afterEach(() => vi.unstubAllEnvs());

async function read({ managed = {}, user = {}, project = {}, local = {} }, flags = {}) {
  const cwd = folderWith({
    ".keelson/settings.json": JSON.stringify(project),
    ".keelson/settings.local.json": JSON.stringify(local),
  });
  const holding = (values) => folderWith({ "settings.json": JSON.stringify(values.call?.(null, cwd) ?? values) });
  const { layers, trusted } = await readLayers({ cwd, home: holding(user), managed: holding(managed) }, flags);
  const ignored = originsOf(layers).flatMap(({ key, layer, ignored }) =>
    ignored ? `${layer} ${formatKey(key)}: ${ignored}` : [],
  );
  return { settings: mergeLayers(layers), trusted, ignored };
}

test("each layer beats those before it", async () => {
  const files = {};
  for (const [index, name] of ["managed", "user", "project", "local"].entries()) {
    files[name] = { contextWindow: 1000 + index };
    expect((await read(files)).settings.contextWindow).toBe(1000 + index);
  }
  vi.stubEnv("KEELSON_CONTEXT_WINDOW", "2000 ");
  expect((await read(files)).settings.contextWindow).toBe(2000);
  expect((await read(files, { contextWindow: 3000 })).settings.contextWindow).toBe(3000);
});

test("groups merge key by key, and false replaces a group", async () => {
  const { settings, ignored } = await read({
    managed: { lsp: { timeoutMs: 5, servers: { go: { command: ["gopls"] } } } },
    user: { lsp: { checkEdits: false, servers: { go: false } } },
  });
  expect(settings.lsp).toEqual({ timeoutMs: 5, checkEdits: false, servers: { go: false } });
  expect(ignored).toEqual(["managed lsp.servers.go.command: the user layer overrides it"]);
});

test("an untrusted project sets only what is harmless, and cannot trust itself", async () => {
  const project = { maxSteps: 3, baseUrl: "http://localhost:1", permissions: { deny: ["a"], allow: ["b"] } };
  const { settings, ignored } = await read({ project, local: { trustedProjects: ["."] } });
  expect(settings).toEqual({ maxSteps: 3, permissions: { deny: ["a"] } });
  expect(ignored).toContain("project baseUrl: the project is not trusted");
  expect((await read({ project }, { trust: true })).settings).toEqual(project);
});

test("a trusted project may be named through ~ or a link, but not by a relative path", async () => {
  const trusts = async (entry) => (await read({ user: (cwd) => ({ trustedProjects: [entry(cwd)] }) })).trusted;
  const throughHome = (cwd) => {
    const home = folderWith();
    vi.stubEnv("HOME", home).stubEnv("USERPROFILE", home);
    symlinkSync(cwd, join(home, "app"), "junction");
    return "~/app";
  };
  expect(await trusts((cwd) => `${cwd}/`)).toBe(true);
  expect(await trusts(throughHome)).toBe(true);
  expect(await trusts(() => ".")).toBe(false);
});

test("rules add up, and what the administrator fixes is not shown as overridden", async () => {
  const { ignored } = await read({
    managed: { permissions: { deny: ["a"], allowedHosts: ["inside"] }, shell: { sandbox: { enabled: true } } },
    user: { permissions: { deny: ["b"], allowedHosts: ["outside"] }, shell: { sandbox: { enabled: false } } },
  });
  expect(ignored).toEqual([
    "user permissions.allowedHosts: the managed settings fix it",
    "user shell.sandbox.enabled: the managed settings fix it",
  ]);
});

test("a mistake outside a file names its flag or variable", async () => {
  await expect(read({}, { baseUrl: "localhost" })).rejects.toThrow(/^--base-url: give /);
  vi.stubEnv("KEELSON_CONTEXT_WINDOW", "32k");
  await expect(read({})).rejects.toThrow("KEELSON_CONTEXT_WINDOW: give a number.");
});
