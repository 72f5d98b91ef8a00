// A server that uses the protocol's rarer shapes: UTF-8 positions, requests to the client, and pushes with no version.
import { createMessageConnection } from "vscode-jsonrpc/node";

const rpc = createMessageConnection(process.stdin, process.stdout);
/** @param {{ line: number, character: number }} start */
const range = (start) => ({ start, end: start });
let loaded = false;

rpc.onRequest("initialize", () => ({ capabilities: { positionEncoding: "utf-8" } }));
rpc.onRequest("shutdown", () => null);
rpc.onNotification("textDocument/didOpen", async ({ textDocument: { uri, text } }) => {
  if (text.includes("silent")) return;
  await rpc.sendRequest("window/workDoneProgress/create", { token: 1 });
  await rpc.sendNotification("$/progress", { token: 1, value: { kind: "begin" } });
  await rpc.sendNotification("textDocument/publishDiagnostics", { uri, diagnostics: [] });
  setTimeout(() => {
    loaded = true;
    void rpc.sendNotification("$/progress", { token: 1, value: { kind: "end" } });
  }, 250);
});
rpc.onRequest("textDocument/definition", ({ textDocument: { uri }, position }) =>
  loaded ? { uri, range: range(position) } : null,
);
rpc.onRequest("textDocument/references", ({ textDocument: { uri } }) =>
  Array.from({ length: 60 }, (_, line) => ({ uri, range: range({ line, character: 0 }) })),
);
rpc.onRequest("textDocument/hover", async ({ position }) => {
  const [setting] = await rpc.sendRequest("workspace/configuration", { items: [{ section: "odd.colour" }] });
  return { contents: [`byte ${position.character} ${setting}`, { language: "odd", value: `pid ${process.pid}` }] };
});
rpc.listen();
