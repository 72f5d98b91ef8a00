import { diskWorkspace } from "@keelson/tools-fs";
import { expect, it } from "vitest";
import { folderWith } from "../steering.fixture.js";
import { namedPaths, quotedIn } from "./named-paths.js";

const NAMES = [
  "app.json",
  "src/a.ts",
  "거래처.csv",
  "部署说明.md",
  "Q3 report.docx",
  "Makefile",
  "README.md",
  ".gitignore",
  "a.tar.gz",
];

it.each([
  ["Look at app.json.", ["app.json"], []],
  ["(see `./src/a.ts`, line 3)", ["src/a.ts"], []],
  ["거래처.csv에 한 줄 넣어 줘".normalize("NFD"), ["거래처.csv"], []],
  ["照着部署说明.md里写的做", ["部署说明.md"], []],
  ["请看app.json", ["app.json"], []],
  ["Résume Q3 report.docx dans résumé.txt", ["Q3 report.docx"], ["résumé.txt"]],
  ["Add a rule to the Makefile, and to .gitignore", [".gitignore", "Makefile"], []],
  ["app.json 和 README里", ["app.json", "README.md"], []],
  ["Unpack a.tar.gz", ["a.tar.gz"], []],
  ["myapp.json is gone", [], ["myapp.json"]],
  [".python-version을 만들고 app.json-style로", ["app.json"], [".python-version"]],
  ["See https://example.test/app.json and version 1.2", [], []],
  ["Write to help@shop.example about icon@2x.png", [], ["2x.png"]],
  ["Read ../outside.txt", [], ["../outside.txt"]],
])("finds the files in: %s", async (text, existing, missing) => {
  const workspace = diskWorkspace(folderWith(Object.fromEntries(NAMES.map((name) => [name, ""]))));
  expect(await namedPaths(text, workspace)).toMatchObject({ existing, missing });
});

it.each([
  ["Put it in Q4 plan.docx", ["Q4 plan.docx", "plan.docx"]],
  ['Call it "the new plan.docx"', ["the new plan.docx"]],
  ["存为报告.docx", ["存为报告.docx", "为报告.docx", "报告.docx", "告.docx"]],
  ["存为 报告.docx", ["报告.docx"]],
])("gives each way in which a new name may begin: %s", async (text, spellings) => {
  expect(await namedPaths(text, diskWorkspace(folderWith()))).toMatchObject({ spellings });
});

it("takes no apostrophe for a quotation mark", () => {
  expect(quotedIn("Loane s'est désistée de l'atelier 'Poterie', don't ask")).toEqual(["Poterie"]);
  expect(quotedIn("把'旧名'改成'新名'")).toEqual(["旧名", "新名"]);
});
