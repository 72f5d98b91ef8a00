import { isPlainFile, type WantedDocument, wantedDocuments } from "./documents.js";

/** What kind of work a request asks for. */
export type TaskType = "bugfix" | "feature" | "refactor" | "review" | "docs" | "general";

/** How much of the workspace a request concerns. `creation` makes a new document, and needs none of it. */
export type TaskScope = "localized" | "topic" | "repo-wide" | "open-ended" | "creation";

/** A guess about a request, from its words alone. */
export interface RequestKind {
  type: TaskType;
  scope: TaskScope;
  /** It asks for work on the workspace, which an answer in words would not do. */
  needsAction: boolean;
  /** It orders, in so many words, a change to files that exist. */
  ordersChange: boolean;
  /** It asks for a text, such as a mail, and the reply is that text. */
  wantsText: boolean;
  /** It asks for a named file in another format, with the same content. */
  isConversion: boolean;
  /** It asks where something is defined or used. */
  aboutSymbols: boolean;
  /** It asks how the folders are laid out. */
  aboutLayout: boolean;
  isKorean: boolean;
  /** The documents that it asks to have made. */
  documents: WantedDocument[];
  /** The plain files, such as `out.json`, that it names as the place for a result. */
  outputs: WantedDocument[];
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
const CHANGE =
  /^(please )?(change|update|edit|remove|delete|replace|move|run|save|create)\b|(수정|변경|삭제|실행|저장)해|바꿔|지워/i;
const EDIT =
  /(^|[.,:;!?] |\b(and|then|please|you) )(fix|correct|change|replace|rename|update|edit|set|remove|add|implement|refactor)\b|(고쳐|바꿔|(수정|변경|교체|추가|구현)해) ?([줘주줄]|$)/i;
const NO_EDIT =
  /\b(not|don['’]t|never|without) (edit|chang|modif|touch|fix)|(수정하|변경하|고치|바꾸|건드리)지[는도]? ?[마말]/i;
const THANKS = /^(thanks|thank you|고마워|고맙|감사)/i;
const COMPOSE = /\b(write|rewrite|draft|compose|translate)\b|(써|지어|작성해|번역해) ?[줘주줄]/i;
/** These ask for work only beside a file's name: "write a poem" does not. */
const FILE_WORK =
  /(^|[.,:;] |\b(and|then|please) )(read|open|search|write|put|append|set|copy|change|update|edit|remove|delete|replace|save)\b|(만들어|적어|써|넣어|읽어|찾아) ?[줘주줄]/i;

const FILE =
  /[\p{L}\p{N}_-]\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|c|h|cc|cpp|cs|rb|php|swift|sh|sql|json|ya?ml|toml|ini|cfg|conf|log|xml|css|html|vue|md|txt|csv|docx|xlsx|pptx|pdf|hwpx?)(?![a-z])/iu;
const SYMBOL = /`[^`\n]+`|\b[a-z]+[A-Z][a-z]\w*|\b[a-z]+_[a-z]\w*|\w\(\)|\bline \d+|\d+ ?번째 줄/;
const EVERYWHERE =
  /\b(whole|entire|across the|throughout the) (repo\w*|project|code ?base|folder)|\b(all|every) (the )?(files?|modules?|packages?)\b|\b(everywhere|(repo|project)-wide)\b|(전체|모든) ?(프로젝트|저장소|코드|파일|모듈)|(프로젝트|저장소|코드베이스|코드) ?(전체|전반)/i;
const LAYOUT =
  /\b(folder|directory|project|repo\w*) (structure|layout|tree)\b|\b(structure|layout|overview) of (the|this) (project|repo|code)|(폴더|디렉[터토]리|프로젝트|저장소)의? ?(구조|구성|트리)/i;
const SYMBOLS =
  /\b(callers?|call sites?|who calls|definition of|references to|usages of)\b|\bwhere (is|are) .*(defined|declared|used|called)|호출하는|호출되|정의(된|되어|돼|가 어디)|참조하는|사용되는 곳/i;
/** A document to write, in no format that the request names. */
const WRITING =
  /\b(write|draft|prepare|create|make) (me )?an? ([\w-]+ ){0,2}(report|memo|proposal|letter|document)( (on|about|of|for|to|from)\b|\.?$)|(보고서|제안서|기획서|회의록|공문|문서)[을를]? (좀 )?(작성해|만들어|써) ?[줘주줄]/i;
const CONVERSION =
  /\b(convert|turn|export) \S+\.(csv|tsv|md|html|docx|xlsx|pptx|pdf|hwpx?)\W? (to|into|as) |\.(csv|tsv|md|html|docx|xlsx|pptx|pdf|hwpx?)\W?( ?파일)?[을를] \S+( \S+)?로 (변환|바꿔)/i;
const GREETING = /^((hi|hello|hey)( \w+)?|안녕(하세요)?)[,.!]*\s*\n/i;
const VAGUE = /\b(improve|better|anything|something|ideas|suggest\w*)\b|개선|아이디어|제안|알아서/i;

/** Guesses the type and the scope of a request in English or Korean. It calls no model. */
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
  const wanted = isQuestion ? [] : wantedDocuments(text);
  const [documents, outputs] = [wanted.filter((file) => !isPlainFile(file)), wanted.filter(isPlainFile)];
  const guess = TYPES.find(([, words]) => words.test(text))?.[0] ?? "general";
  const isCreation = documents.length > 0 || (!isQuestion && WRITING.test(text));
  const type = isCreation ? "docs" : isQuestion ? "general" : guess;
  const aboutLayout = LAYOUT.test(text);
  const aboutSymbols = SYMBOLS.test(text);

  function scope(): TaskScope {
    if (aboutLayout || EVERYWHERE.test(text)) return "repo-wide";
    if (isCreation) return "creation";
    if (FILE.test(text) || SYMBOL.test(text)) return "localized";
    return aboutSymbols || (type !== "general" && !VAGUE.test(text)) ? "topic" : "open-ended";
  }

  const isOrder = CHANGE.test(text) || (FILE.test(text) && FILE_WORK.test(text));
  const onlyThanks = THANKS.test(text) && !isCreation && !EDIT.test(text) && !ORDER.test(text);
  const needsAction = !isQuestion && (isOrder || (type !== "general" && !onlyThanks));
  const ordersChange = needsAction && !isCreation && type !== "review" && EDIT.test(text) && !NO_EDIT.test(text);
  const wantsText = !needsAction && !isQuestion && COMPOSE.test(text);
  const isConversion = documents.length > 0 && CONVERSION.test(text);
  const isKorean = /[가-힣]/.test(text);
  return {
    type,
    scope: scope(),
    needsAction,
    ordersChange,
    wantsText,
    isConversion,
    aboutSymbols,
    aboutLayout,
    isKorean,
    documents,
    outputs,
  };
}
