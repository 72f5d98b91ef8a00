// Makes docs/screenshot.png. The built CLI fixes a sample project on a real pseudo-terminal, with a scripted model,
// and Chromium paints the emulator's cells. Build first, then: tsx packages/cli/scripts/screenshot.ts
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type ScriptedReply, startChatServer } from "@keelson/testkit";
import type { IBufferCell, Terminal } from "@xterm/headless";
import { drive } from "../src/terminal/emulator.fixture.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const OUT = fileURLToPath(new URL("../../../docs/screenshot.png", import.meta.url));
const [COLUMNS, ROWS] = [96, 29];
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 20, 20];
const PALETTE = ["#1b1e28", "#f7768e", "#9ece6a", "#e0af68", "#7aa2f7", "#bb9af7", "#7dcfff", "#d5dae8"];

const FILES = {
  "package.json": JSON.stringify({ type: "module", scripts: { test: "node cart.test.js" } }),
  "cart.js": `export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
`,
  "cart.test.js": `import assert from "node:assert";
import { total } from "./cart.js";
assert.equal(total([{ price: 4500, quantity: 2 }]), 9000);
console.log("1 test passed");
`,
};

const SCRIPT: ScriptedReply[] = [
  {
    reasoning: "The test expects 9000 for two items at 4500, so I should see how the total is added up.",
    calls: [
      { name: "file_read", input: { path: "cart.js" } },
      { name: "file_read", input: { path: "cart.test.js" } },
      { name: "grep", input: { pattern: "quantity" } },
    ],
  },
  {
    calls: [
      { name: "file_edit", input: { path: "cart.js", old_string: ".price;", new_string: ".price * item.quantity;" } },
    ],
  },
  { calls: [{ name: "process", input: { command: "npm test --silent" } }] },
  "`total`이 **수량을 곱하지 않아서** 합계가 틀렸습니다. 고친 뒤 테스트가 통과합니다.\n\n" +
    "```js\ntotal([{ price: 4500, quantity: 2 }]); // 9000\n```",
];

function cellHtml(cell: IBufferCell | undefined): string {
  if (!cell?.getWidth()) return "";
  const css = [
    `width:${cell.getWidth() * CELL_WIDTH}px`,
    cell.isFgPalette() && `color:${PALETTE[cell.getFgColor() % PALETTE.length]}`,
    cell.isBold() && "font-weight:bold",
    cell.isItalic() && "font-style:italic",
    cell.isDim() && "opacity:.55",
  ];
  const text = Array.from(cell.getChars(), (character) => `&#${character.codePointAt(0)};`).join("");
  return `<span style="${css.filter(Boolean).join(";")}">${text}</span>`;
}

function pageOf({ buffer: { active } }: Terminal): string {
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const line = active.getLine(active.baseY + row);
    return `<div>${Array.from({ length: COLUMNS }, (_, column) => cellHtml(line?.getCell(column))).join("")}</div>`;
  });
  const [left, top] = [MARGIN + active.cursorX * CELL_WIDTH, MARGIN + active.cursorY * CELL_HEIGHT];
  return `<!doctype html><style>
    body { margin: ${MARGIN}px; background: ${PALETTE[0]}; color: ${PALETTE[7]};
      font: 15px/${CELL_HEIGHT}px "DejaVu Sans Mono", Menlo, Consolas, "Noto Sans CJK KR", monospace }
    div { display: flex; height: ${CELL_HEIGHT}px } span { flex: none; text-align: center }
    hr { position: absolute; margin: 0; left: ${left}px; top: ${top}px; height: ${CELL_HEIGHT - 2}px; border: 1px solid }
  </style>${rows.join("")}<hr>`;
}

const home = realpathSync(mkdtempSync(join(tmpdir(), "keelson-screenshot-")));
const cwd = join(home, "shop");
mkdirSync(cwd);
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
const server = await startChatServer(SCRIPT, { contextWindow: 32_000 });
const flags = [
  "--model",
  "openai-compatible/scripted",
  "--base-url",
  server.baseUrl,
  "--permission-mode",
  "accept-edits",
];
const env = { PATH: process.env.PATH ?? "", HOME: home, KEELSON_HOME: join(home, ".keelson") };
const user = drive([process.execPath, BIN, ...flags], { cwd, env, cols: COLUMNS, rows: ROWS });
try {
  await user.see("context");
  user.send("장바구니 합계 테스트가 실패해. 고쳐 줘.");
  await user.see("Allow once");
  user.press("y");
  await user.see((text) => text.includes("Done in") && !text.includes("Esc cancels"));

  const page = join(home, "screen.html");
  writeFileSync(page, pageOf(user.terminal));
  const size = `${COLUMNS * CELL_WIDTH + 2 * MARGIN},${ROWS * CELL_HEIGHT + 2 * MARGIN}`;
  // Chromium's sandbox does not start in a container, and the page is our own.
  const browser = ["--headless", "--no-sandbox", "--hide-scrollbars", `--user-data-dir=${join(home, "browser")}`];
  const picture = ["--force-device-scale-factor=2", `--window-size=${size}`, `--screenshot=${OUT}`];
  execFileSync(process.env.CHROMIUM ?? "chromium", [...browser, ...picture, pathToFileURL(page).href], {
    stdio: "pipe",
  });
} finally {
  user.kill();
  await Promise.all([user.exited, server.close()]);
  rmSync(home, { recursive: true, force: true });
}
