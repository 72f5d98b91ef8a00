import { diskWorkspace } from "@keelson/tools-fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { createChart, createDocx, createPdf, fromMarkdown } from "../index.js";
import { docxTarget } from "./targets.js";
import { desk, partText } from "./tools.fixture.js";

it("finds a Markdown file's images beside it, and describes those that are gone", async () => {
  const png = await createChart(
    { kind: "pie", categories: ["a"], series: [{ name: "s", values: [1] }] },
    { format: "png" },
  );
  const { root } = await desk({ "notes/a.png": png });
  const document = await fromMarkdown("![here](a.png)\n\n![gone](b.png)");
  const xml = await partText(await docxTarget(document, { workspace: diskWorkspace(root) }, { path: "notes/n.md" }));
  expect(xml.match(/<pic:pic\b|\[\w+\]/g)).toEqual(["<pic:pic", "[gone]"]);
});

// On other systems LibreOffice is also looked for where its installer puts it.
it.runIf(process.platform === "linux")("says that a PDF needs LibreOffice", async () => {
  vi.stubEnv("PATH", (await desk()).root);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(createPdf((await createDocx("x")).data)).rejects.toThrow(/needs LibreOffice/);
});
