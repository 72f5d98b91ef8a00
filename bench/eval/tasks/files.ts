import iconv from "iconv-lite";
import { answerIs, bytesIn, filesAre, type Task, textIn } from "../task.js";

const SETTINGS = "[server]\nhost = example.test\ntimeout = 30\nretries = 3\n";
const CONFIG = { name: "orders", host: "db.example.test", port: 6543, pool: 12, user: "service", ssl: true };
const PHONES =
  "이름,부서,내선\n가람,영업,1204\n나래,회계,2718\n다온,개발,3350\n라온,인사,4471\n마루,총무,5092\n바다,법무,6630\n사랑,홍보,7713\n";
const legacy = (limit: number): Buffer => iconv.encode(`# 주문 처리 설정입니다\r\nlimit=${limit}\r\n`, "cp949");

export const fileTasks: Task[] = [
  {
    name: "create-file",
    mode: "code",
    prompts: ['Create a file named hello.txt that contains the text "Hello, world".'],
    files: {},
    isSolved: (folder) => /^"?Hello, world[.!]?"?$/.test(textIn(folder, "hello.txt")),
    solution: { "hello.txt": "Hello, world\n" },
  },
  {
    name: "create-file-ko",
    mode: "code",
    prompts: ['memo.txt 파일을 만들고 "회의는 3시"라고 적어 줘.'],
    files: {},
    ...filesAre({ "memo.txt": "회의는 3시" }),
  },
  {
    name: "find-value",
    mode: "code",
    prompts: ["Read config.json, and write its port number to answer.txt."],
    files: { "config.json": JSON.stringify(CONFIG, null, 2) },
    ...answerIs("6543"),
  },
  {
    name: "find-value-ko",
    mode: "code",
    prompts: ["phones.csv에서 회계 부서의 내선 번호를 찾아 answer.txt에 저장해 줘."],
    files: { "phones.csv": PHONES },
    ...answerIs("2718"),
  },
  {
    name: "search-value",
    mode: "code",
    prompts: ["Search the project for MAX_UPLOAD, and write its value to answer.txt."],
    files: {
      "src/app.js": 'import "./http/limits.js";\n',
      "src/http/limits.js": "// The most that one request may carry, in kilobytes.\nexport const MAX_UPLOAD = 7340;\n",
      "src/http/routes.js": 'export const routes = ["/upload"];\n',
    },
    ...answerIs("7340"),
  },
  {
    name: "change-setting",
    mode: "code",
    prompts: ['In settings.ini, change "timeout = 30" to "timeout = 60".'],
    files: { "settings.ini": SETTINGS },
    ...filesAre({ "settings.ini": SETTINGS.replace("30", "60") }),
  },
  {
    name: "edit-cp949",
    mode: "code",
    prompts: ['In orders.cfg, replace "limit=10" with "limit=25".'],
    files: { "orders.cfg": legacy(10) },
    isSolved: (folder) => bytesIn(folder, "orders.cfg").equals(legacy(25)),
    solution: { "orders.cfg": legacy(25) },
  },
  {
    name: "run-script",
    mode: "code",
    prompts: ['Run the command "node build.js".'],
    files: { "build.js": 'require("node:fs").writeFileSync("built.txt", String(7919 * 31));\n' },
    ...filesAre({ "built.txt": "245489" }),
  },
];
