/** What kind of work a request asks for. */
export type TaskType = "bugfix" | "feature" | "refactor" | "review" | "docs" | "general";

/** How much of the workspace a request concerns. `creation` makes a new document, and needs none of it. */
export type TaskScope = "localized" | "topic" | "repo-wide" | "open-ended" | "creation";

/** A guess about a request, from its words alone. */
export interface RequestKind {
  type: TaskType;
  scope: TaskScope;
}

/** The request comes first. What follows is pasted or piped material, whose words say nothing of the task. */
const MAX_CHARS = 600;

/** The first that matches wins. */
const TYPES: [TaskType, RegExp][] = [
  [
    "review",
    /(^|[.,!?] |please |you |and |a |code )(review|audit)\b(?! (comments?|feedback|page|button))|\blook over\b|\bcheck\b.{0,40} for (bugs|problems|issues)|(리뷰|검토|점검)(를|을)? ?(좀 )?(해|하고|부탁)|코드 ?리뷰(?!.{0,12}반영)|코드(를| 좀)? 봐 ?(줘|주)/i,
  ],
  [
    "refactor",
    /\b(refactor\w*|rename|restructure|clean up|simplify|deduplicate)\b|\b(extract|split|move) .*(function|method|class|modules?\b|own file)|(함수|클래스|모듈).{0,8}(분리|추출)|리[팩펙][터토]링|이름을? ?(바꿔|바꾸|변경)|중복.{0,8}제거|코드.{0,4}정리/i,
  ],
  [
    "docs",
    /(?<! and )\b(write|update|add|fix|improve|translate)\b((?! and ).){0,40}\b(readme|docs|documentation|docstrings?|changelog|comments)\b(?!\.(?!md|rst|txt)\w)|^document\b|문서화|(readme|주석|설명서).{0,20}(작성|추가|수정|갱신|업데이트|달아|고쳐)/i,
  ],
  [
    "bugfix",
    /\b(fix|debug|bugs?|crash\w*|broken|fail(s|ing|ed)?|regression|throws|\w+error)\b|\b(doesn't|does not|not) work|버그|오류|에러|고쳐|고치|실패|깨[졌져집]|안 ?[돼되됩]/i,
  ],
  [
    "feature",
    /\b(implement|add|support)\b|\b(create|write|build|make)\b.{0,40}\b(function|class|script|endpoint|component|module|command|tests?|feature)\b|구현|추가|(기능|함수|클래스|스크립트|테스트).{0,12}(만들|작성)/i,
  ],
];

const QUESTION =
  /^(what|why|how|when|where|which|who|is|are|does|do (i|we|you|they)|did|should|explain|describe|tell me|(can|could) (i|we|you (explain|tell)))\b|(뭐|무엇|왜|어떻게|어디|언제|무슨|어떤).*[?？]|(인가요|나요|까요|뭐야|뭔가요)[?？]?$|(설명해|알려) ?(줘|주세요)/i;
const ORDER =
  /[.?!] +(please |(can|could) you )?(fix|add|implement|change|update|create|review)\b|(고쳐|만들어|(수정|추가|구현|작성|검토|리뷰|변환)해) ?(줘|주세요|주실|주시|줄래|줄 수)|(고치|수정하|추가하|구현하)고/i;
const FILE =
  /[\p{L}\p{N}_-]\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|c|h|cc|cpp|cs|rb|php|swift|sh|sql|json|ya?ml|toml|ini|cfg|conf|log|xml|css|html|vue|md|txt|csv|docx|xlsx|pptx|pdf|hwpx?)(?![a-z])/iu;
const SYMBOL = /`[^`\n]+`|\b[a-z]+[A-Z][a-z]\w*|\b[a-z]+_[a-z]\w*|\w\(\)|\bline \d+|\d+ ?번째 줄/;
const EVERYWHERE =
  /\b(whole|entire|across the|throughout the) (repo\w*|project|code ?base|folder)|\b(all|every) (the )?(files?|modules?|packages?)\b|\b(everywhere|(repo|project)-wide)\b|(전체|모든) ?(프로젝트|저장소|코드|파일|모듈)|(프로젝트|저장소|코드베이스|코드) ?(전체|전반)|(folder|directory|project|repo\w*) (structure|layout)|(폴더|프로젝트|저장소)의? ?구조/i;
const CREATION =
  /\b(write|draft|prepare|create|make) (me )?(an? ([\w-]+ ){0,2}(report|memo|proposal|letter|document|deck|presentation|spreadsheet|workbook)( (on|about|of|for|to|from)\b|\.?$)|\S+\.(docx|xlsx|pptx|pdf)\b)|(보고서|제안서|기획서|회의록|공문|문서|엑셀|워드|자료|\.(docx|xlsx|pptx|pdf))[을를로]? (좀 )?(작성해|만들어|써) ?[줘주줄]/i;
const GREETING = /^((hi|hello|hey)( \w+)?|안녕(하세요)?)[,.!]*\s*\n/i;
const VAGUE = /\b(improve|better|anything|something|ideas|suggest\w*)\b|개선|아이디어|제안|알아서/i;

/**
 * Guesses the type and the scope of a request in English or Korean. It calls no model, so it can choose one: it serves
 * routing. Whether a request wants a change is a question for the model.
 */
export function classifyRequest(request: string): RequestKind {
  const [opening = ""] = request
    .trimStart()
    .slice(0, MAX_CHARS)
    .normalize("NFC")
    .replace(GREETING, "")
    .trimStart()
    .split(/\n\s*\n|```/);
  const text = opening.replace(/\s+/g, " ").trim();
  const isQuestion = QUESTION.test(text) && !ORDER.test(text);
  const isCreation = !isQuestion && CREATION.test(text);
  const guess = TYPES.find(([, words]) => words.test(text))?.[0] ?? "general";
  const type = isCreation ? "docs" : isQuestion ? "general" : guess;

  function scope(): TaskScope {
    if (EVERYWHERE.test(text)) return "repo-wide";
    if (isCreation) return "creation";
    if (FILE.test(text) || SYMBOL.test(text)) return "localized";
    return type !== "general" && !VAGUE.test(text) ? "topic" : "open-ended";
  }

  return { type, scope: scope() };
}
