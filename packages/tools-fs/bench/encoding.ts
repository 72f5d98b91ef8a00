// Puts short Korean comments in small CP949 source files, and counts how many are read right with no setting.
import { codecFor } from "@keelson/node";
import iconv from "iconv-lite";

// Model-written.
const WORDS =
  `사용자 이름을 확인하고 결과를 화면에 출력한다 파일이 없으면 오류를 반환한다 주문 금액의 합계를 계산한다 설정 값을
  읽어서 서버에 연결한다 날짜 형식을 변환하는 함수 재고 수량이 부족하면 경고 메시지를 보낸다 임시 변수 초기화`.split(
    /\s+/,
  );
const SOURCES = [
  (text: string) =>
    `#include <stdio.h>\r\n// ${text}\r\nint main(void) {\r\n  int total = 0;\r\n  return total;\r\n}\r\n`,
  (text: string) => `import sys\n\ndef main():\n    print("${text}")\n`,
  (text: string) => `id,note\r\n1,${text}\r\n`,
];

const rows = [];
for (const words of [1, 2, 4, 8]) {
  const texts = WORDS.slice(0, -words).flatMap((_word, at) =>
    SOURCES.map((source) => source(WORDS.slice(at, at + words).join(" "))),
  );
  const right = async (encoding: string): Promise<number> => {
    const readings = texts.map(async (text) => {
      const bytes = iconv.encode(text, encoding);
      return (await codecFor(bytes, {}))?.decode(bytes) === text;
    });
    return (await Promise.all(readings)).filter(Boolean).length;
  };
  rows.push({
    "Korean words": words,
    files: texts.length,
    "right in CP949": await right("cp949"),
    "right in UTF-8": await right("utf-8"),
  });
}
console.table(rows);
