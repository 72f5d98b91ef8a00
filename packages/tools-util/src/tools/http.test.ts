import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { permissions } from "@keelson/policy";
import iconv from "iconv-lite";
import { expect, it, onTestFinished } from "vitest";
import { project } from "../project.fixture.js";

/** One server under two host names. */
async function serve(answer: RequestListener) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as { port: number };
  return { url: `http://127.0.0.1:${port}`, alias: `http://localhost:${port}` };
}

it("sends a request, and shows an error status as an error", async () => {
  const { url } = await serve(async (request, response) => {
    response.writeHead(422).end(`${request.method} ${request.headers["content-type"]} ${await text(request)}`);
  });
  expect(await project().call("http", { url, body: "{}" })).toBe(
    "Error: HTTP 422 Unprocessable Entity\n\nPOST application/json {}",
  );
});

it("turns a page in EUC-KR into text, and saves bytes as they are", async () => {
  const page = iconv.encode(
    '<meta charset="euc-kr"><script>x()</script><h1>공지</h1><a href="/more">더 보기</a>',
    "cp949",
  );
  const { url } = await serve((_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(page),
  );
  const { call, read } = project();
  expect(await call("http", { url })).toBe(`HTTP 200 OK\ncontent-type: text/html\n\n공지\n\n더 보기 [${url}/more]`);
  await call("http", { url, output: "page.html" });
  expect(read("page.html")).toEqual(page);
});

it("judges the host of each redirect, and sends it no key", async () => {
  const keys: unknown[] = [];
  const { url, alias } = await serve((request, response) => {
    if (request.url === "/") response.writeHead(302, { location: "/on" }).end();
    else if (request.url === "/on") response.writeHead(307, { location: `${alias}/end` }).end();
    else response.end(`visit ${keys.push(request.headers["x-api-key"])}`);
  });
  const get = (...allow: string[]) =>
    project({}, { extensions: [permissions({ allow })] }).call("http", { url, headers: { "X-Api-Key": "k" } });
  expect(await get()).toMatch(/Not approved.*Contacting 127\.0\.0\.1/);
  expect(await get("host(127.0.0.1)")).toMatch(/was not followed.*Contacting localhost/);
  expect(await get("host(127.0.0.1)", "host(localhost)")).toBe(`HTTP 200 OK, from ${alias}/end\n\nvisit 1`);
  expect(keys).toEqual([undefined]);
});

it("limits size after decompression, redirects, schemes and time", async () => {
  const { url } = await serve(({ url: path }, response) => {
    if (path === "/big")
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(11 * 2 ** 20)));
    if (path === "/loop") response.writeHead(302, { location: "/loop" }).end();
    if (path === "/file") response.writeHead(302, { location: "file:///nothing" }).end();
  });
  const { call } = project();
  expect(await call("http", { url: `${url}/big` })).toMatch(/over the limit of 10 MB/);
  expect(await call("http", { url: `${url}/loop` })).toMatch(/redirects more than 10 times/);
  expect(await call("http", { url: `${url}/file` })).toMatch(/not a web address/);
  expect(await call("http", { url: "file:///nothing" })).toMatch(/starts with http/);
  expect(await project({}, { timeoutSeconds: 0.2 }).call("http", { url })).toMatch(
    /did not finish its answer in 0.2 s/,
  );
});
