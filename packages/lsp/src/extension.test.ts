import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { projectWith } from "./project.fixture.js";

const odd = {
  command: [process.execPath, fileURLToPath(new URL("odd-server.fixture.mjs", import.meta.url))],
  languages: { ".odd": "odd" },
  settings: { odd: { colour: "red" } },
};

describe("with an unusual server", { timeout: 30_000 }, () => {
  const { intel, agent } = projectWith({ "a.odd": "한글😀 name\n" }, { servers: { odd } });
  const at = { line: 1, query: "name" };
  const pid = async () => Number(/pid (\d+)/.exec(await intel("hover", "a.odd", at))?.[1]);

  test("the first answer waits for loading, and positions are converted both ways", async () => {
    expect(await intel("goto_definition", "a.odd", at)).toBe(
      "1 definition in 1 file. First: a.odd:1:5\na.odd:1:5 한글😀 name",
    );
    expect(await intel("hover", "a.odd", at)).toContain("byte 11 red");
  });

  test("a long list says how many were left out", async () => {
    expect(await intel("find_references", "a.odd", at)).toMatch(/^60 references.*\n10 more left out\.$/s);
  });

  test("an unsupported action says so", async () => {
    expect(await intel("goto_implementation", "a.odd", at)).toContain("does not support");
  });

  test("it restarts after a crash, and ends with the agent", async () => {
    process.kill(await pid(), "SIGKILL");
    const second = await pid();
    expect(process.kill(second, 0)).toBe(true);
    await agent.dispose();
    expect(() => process.kill(second, 0)).toThrow("ESRCH");
  });
});

describe("with a silent server", { timeout: 30_000 }, () => {
  const { intel, edit } = projectWith({ "a.odd": "silent one\n" }, { servers: { odd }, timeoutMs: 600 });

  test("a time-out is never reported as clean", async () => {
    expect(await intel("diagnostics", "a.odd")).toContain("did not answer");
    expect(await edit("a.odd", "one", "two")).toContain("a.odd was not checked for errors");
  });
});

describe.skipIf(process.platform === "win32")("with a server that only the project has", () => {
  const files = { "a.odd": "one\n", "node_modules/.bin/odd-server": `#!/bin/sh\nexec "${odd.command.join('" "')}"\n` };
  const servers = { odd: { ...odd, command: ["odd-server"], install: "get odd-server" } };
  const [untrusted, trusted] = [projectWith(files, { servers }), projectWith(files, { servers, trusted: true })];

  test("it starts only once the project is trusted", { timeout: 30_000 }, async () => {
    expect(await untrusted.intel("diagnostics", "a.odd")).toMatch(/not on PATH.*get odd-server.*trusted/);
    expect(await untrusted.edit("a.odd", "one", "two")).not.toContain("checked");
    expect(await trusted.intel("diagnostics", "a.odd")).toBe("No problems found.");
  });
});

describe("with a program that only stands in for a server", () => {
  const command = [process.execPath, "-e", "console.error('Unknown binary')"];
  const { intel } = projectWith({ "a.odd": "one\n" }, { servers: { odd: { ...odd, command, install: "get it" } } });

  test("the answer has its words and the install hint", { timeout: 30_000 }, async () => {
    expect(await intel("symbols", "a.odd")).toMatch(/stopped\. Unknown binary.*get it/s);
  });
});
