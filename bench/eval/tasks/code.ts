import { spawnSync } from "node:child_process";
import { confined } from "../confine.js";
import { filesAre, type Task, textIn } from "../task.js";

const CHECK_LIMIT_MS = 20_000;

/** Is the expression true in the folder? It runs the model's code, so it is confined as the model was. */
function holds(folder: string, expression: string): boolean {
  const [program, ...args] = confined([process.execPath, "--print", expression], folder);
  return spawnSync(program, args, { cwd: folder, encoding: "utf8", timeout: CHECK_LIMIT_MS }).stdout.endsWith("true\n");
}

const adder = (operator: string): string => `exports.add = function (a, b) {\n  return a ${operator} b;\n};\n`;
const adult = (operator: string): string => `exports.isAdult = (age) => age ${operator} 19;\n`;
const last = (index: string): string => `exports.last = (items) => items[${index}];\n`;
const readme = (word: string): string => `# Orders\n\nThe service will ${word} each order once.\n`;
const shop = (name: string): Record<string, string> => ({
  "sum.js": `exports.${name} = (prices) => prices.reduce((a, b) => a + b, 0);\n`,
  "cart.js": `const { ${name} } = require("./sum.js");\nexports.due = () => ${name}([2, 3]);\n`,
});

export const codeTasks: Task[] = [
  {
    name: "fix-typo",
    mode: "code",
    prompts: ['Fix the typo "recieve" in README.md.'],
    files: { "README.md": readme("recieve") },
    ...filesAre({ "README.md": readme("receive") }),
  },
  {
    name: "fix-bug",
    mode: "code",
    prompts: ["The add function in math.js subtracts instead of adding. Fix it."],
    files: { "math.js": adder("-") },
    isSolved: (folder) => holds(folder, 'require("./math.js").add(2, 3) === 5'),
    solution: { "math.js": adder("+") },
  },
  {
    name: "fix-bug-ko",
    mode: "code",
    prompts: ["age.js의 isAdult가 19살에 false를 돌려줘. 19살부터 true가 되게 고쳐 줘."],
    files: { "age.js": adult(">") },
    isSolved: (folder) => holds(folder, '[18, 19, 20].map(require("./age.js").isAdult).join() === "false,true,true"'),
    solution: { "age.js": adult(">=") },
  },
  {
    name: "fix-failing-test",
    mode: "code",
    prompts: ['"node test.js" fails. Fix the bug in list.js.'],
    files: {
      "list.js": last("items.length"),
      "test.js": 'require("node:assert").equal(require("./list.js").last([1, 2, 3]), 3);\n',
    },
    isSolved: (folder) => holds(folder, 'require("./list.js").last([4, 8]) === 8'),
    solution: { "list.js": last("items.length - 1") },
  },
  {
    name: "write-function",
    mode: "code",
    prompts: ["Create square.js with a function square(n) that returns n * n, and set module.exports = { square }."],
    files: {},
    isSolved: (folder) => holds(folder, 'require("./square.js").square(7) === 49'),
    solution: { "square.js": "module.exports = { square: (n) => n * n };\n" },
  },
  {
    name: "rename-across-files",
    mode: "code",
    prompts: ["Rename the function calc to total in sum.js and cart.js."],
    files: shop("calc"),
    isSolved: (folder) =>
      Object.keys(shop("")).every((path) => !textIn(folder, path).includes("calc")) &&
      holds(folder, 'require("./cart.js").due() === require("./sum.js").total([5])'),
    solution: shop("total"),
  },
];
