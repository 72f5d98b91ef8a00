// Needs macOS, or Linux with bubblewrap and socat.
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, project } from "../project.fixture.js";

test("a sandboxed command writes in the workspace and nowhere else, and cannot read what is denied", async () => {
  // The temp folder is writable by design, so the forbidden one lies beside this file.
  const outside = mkdtempSync(join(import.meta.dirname, "outside-"));
  onTestFinished(() => rmSync(outside, { recursive: true }));
  const secrets = folderWith({ key: "hidden-value" });
  const { call } = project({}, { sandbox: { denyRead: [secrets] } });

  expect((await call("process", { command: "echo 'hi!' > a && cat a" })).text).toBe("hi!");
  expect((await call("process", { command: `touch ${outside}/b` })).isError).toBe(true);
  expect(existsSync(join(outside, "b"))).toBe(false);
  expect(await call("process", { command: `cat ${secrets}/key` })).toMatchObject({ isError: true });
});

test("a sandboxed command cannot reach a server that an ordinary one can, unless its host is allowed", async () => {
  const server = createServer((_request, response) => response.end("reached")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const command = `node -e 'fetch("${url}").then((r) => r.text()).then(console.log, () => console.log("refused"))'`;
  expect((await project().call("process", { command })).text).toBe("reached");
  expect((await project({}, { sandbox: {} }).call("process", { command })).text).toBe("refused");

  // The way out is the sandbox's proxy, which programs would skip for a loopback address.
  const proxied = { command: `curl --silent --noproxy '' ${url}` };
  const through = (host) => project({}, { sandbox: { allowHosts: [host] } }).call("process", proxied);
  expect((await through("127.0.0.1")).text).toBe("reached");
  expect((await through("other.invalid")).text).not.toContain("reached");
});
