/** A file that a request asks to have made. */
export interface WantedDocument {
  /** Without the dot. */
  extension: string;
  /** Set where the request names the file. */
  path?: string;
}

/** What people call each format. */
const FORMATS: Record<string, string> = {
  docx: "docx|word (?:doc(?:ument)?|file|report|memo|letter|format)|ms word|(?<![가-힣])워드",
  xlsx: "xlsx|excel|spreadsheet|workbook|엑셀|스프레드시트",
  pptx: "pptx?|powerpoint|slide deck|slides|presentation|파워포인트|슬라이드|발표 ?자료|프레젠테이션|피피티",
  pdf: "pdf",
  csv: "csv file|csv 파일",
  html: "html (?:file|report|document)|html (?:파일|보고서|문서)",
  md: "markdown (?:file|document)|마크다운 (?:파일|문서)",
};

/** These count only in a file's name. Source code is left out, since "in Node.js" names no file. */
const PLAIN = ["txt", "log", "json", "tsv", "xml", "yaml", "yml"];

export const isPlainFile = ({ extension }: WantedDocument): boolean => PLAIN.includes(extension);

const EXTENSION = String.raw`\.(?:${[...Object.keys(FORMATS), ...PLAIN].join("|")})`;
const FILE = String.raw`["“][^\s"”][^"”]{0,120}${EXTENSION}["”]|[\p{L}\p{N}_./\\:-]{1,120}${EXTENSION}`;
const TARGET = `(?<![a-z0-9.])(?:${FILE}|${Object.values(FORMATS).join("|")})(?![a-z0-9])`;
const TARGETS = new RegExp(TARGET, "giu");
const QUOTE = "[\"'`“”]?";

const MAKE = "create|make|write|generate|produce|prepare|draft|build";
/** Words after which a format is the source or the subject, and no longer the thing to make. */
const TURNS_AWAY = "of|from|about|for|that|which|in|on|with|to|using|sure|and|if|whether|at";
const AND = "(?: (?:file|sheet|report|deck|document|version))?(?:,|,? and) (?:an? )?";
const LIST = `${QUOTE}(?<list>${TARGET}(?:${QUOTE}${AND}${QUOTE}${TARGET})*)`;

const NOUN = `${QUOTE} ?(?:파일|문서|보고서|형식|자료)?`;
const KOREAN_LIST = `(?<list>(?:${TARGET}${NOUN}(?:와|과|이?랑|하고|,| ?및) ${QUOTE}){0,4}${TARGET})${NOUN}`;

const forms = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, "giu"));

const ENGLISH = forms(
  String.raw`\b(?:${MAKE}) (?:(?!(?:${TURNS_AWAY}) )[\w'-]+ ){0,4}?${LIST}`,
  String.raw`\b(?:I need|I want|I'd like|give me) an? (?:(?!(?:${TURNS_AWAY}) )[\w'-]+ ){0,2}?${LIST}`,
  String.raw`\b(?:${MAKE}|save|export|convert|turn|put|summari[sz]e)\b.{0,120}?(?<!changes) (?:as|to|into|called|named) (?:an? (?:new )?)?${LIST}`,
);
const KOREAN = forms(
  String.raw`${KOREAN_LIST}(?:으로|로) (?:줘|주세요|부탁|(?:\S+ ){0,3}?(?:만들|작성|생성|저장|변환|정리|내보내|뽑아|바꿔))`,
  String.raw`${KOREAN_LIST}에 (?:\S+ ){0,3}?저장해 ?(?:줘|주세요|줄)`,
  String.raw`${KOREAN_LIST}[을를]? (?:(?:하나|새로|좀|각각|\d+ ?[장개]) ){0,2}(?:만들|작성|생성)`,
);

/** A request about a program that handles documents asks for no document. */
const ABOUT_CODE =
  /\b(code (that|to)|program|function|method|class|script|parser|exporter|reader|writer|endpoint|button|library|module|component|feature|bug|fails|crashes|faster)\b|함수|메서드|클래스|스크립트|파서|기능|버튼|모듈|버그|오류|에러/i;
/** What follows is the document's subject, which may well be a program. */
const SUBJECT = /\b(on|about|of|describing|explaining|covering)\b.*/i;

/** A file may be called `feature.docx`. */
const FILE_NAMES = /\S+\.\w+/g;

/** The words that say what is being made. They lead up to the format in English, and follow it in Korean. */
function englishObject({ input, index, 0: phrase }: RegExpExecArray): string {
  const lead = input
    .slice(0, index)
    .split(/[.,;] | and /)
    .at(-1);
  const [nextWords = ""] = /^( export)?( [a-z]+)?/i.exec(input.slice(index + phrase.length)) ?? [];
  return lead + (phrase + nextWords).replace(SUBJECT, "").replace(FILE_NAMES, "");
}

const koreanObject = ({ input, index }: RegExpExecArray): string => input.slice(index).replace(FILE_NAMES, "");

function documentFor(target: string): WantedDocument[] {
  const path = target.replace(/["“”]/g, "");
  const named = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase();
  if (named) return [{ extension: named, path }];
  const format = Object.entries(FORMATS).find(([, words]) => new RegExp(words, "i").test(target));
  return format ? [{ extension: format[0] }] : [];
}

/** The documents that the text asks to have made, as opposed to those that it asks to have read. */
export function wantedDocuments(text: string): WantedDocument[] {
  const found = (patterns: RegExp[], objectOf: (match: RegExpExecArray) => string): RegExpExecArray[] =>
    patterns.flatMap((form) => [...text.matchAll(form)]).filter((match) => !ABOUT_CODE.test(objectOf(match)));
  const documents = [...found(ENGLISH, englishObject), ...found(KOREAN, koreanObject)]
    .flatMap(({ groups }) => groups?.list?.match(TARGETS) ?? [])
    .flatMap(documentFor);
  // "A Word file called plan.docx" is one document.
  const isNamed = ({ extension }: WantedDocument): boolean =>
    documents.some((other) => other.path && other.extension === extension);
  const distinct = documents.filter((document) => document.path || !isNamed(document));
  return [...new Map(distinct.map((document) => [document.path ?? document.extension, document])).values()];
}
