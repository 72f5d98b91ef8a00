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

const FILE = String.raw`[\p{L}\p{N}_./\\:-]{1,120}\.(?:${Object.keys(FORMATS).join("|")})`;
const TARGET = `(?<![a-z0-9.])(?<target>${FILE}|${Object.values(FORMATS).join("|")})(?![a-z0-9])`;
const MAKE = "create|make|write|generate|produce|prepare|draft|build";
/** Words after which a format is the source or the subject, and no longer the thing to make. */
const TURNS_AWAY = "of|from|about|for|that|which|in|on|with|to|using|sure|and|if|whether|at";

const FORMS = [
  String.raw`\b(?:${MAKE}) (?:(?!(?:${TURNS_AWAY}) )[\w'-]+ ){0,4}?["'\x60]?${TARGET}`,
  String.raw`\b(?:${MAKE}|save|export|convert|turn|put|summari[sz]e)\b[^\n]{0,120}? (?:as|to|into|called|named) (?:an? (?:new )?)?["'\x60]?${TARGET}`,
  String.raw`${TARGET}["'\x60]? ?(?:파일|문서|보고서|형식|자료)?(?:으로|로) (?:\S+ ){0,3}?(?:만들|작성|생성|저장|변환|정리|내보내|뽑아|바꿔)`,
  String.raw`${TARGET}["'\x60]? ?(?:파일|문서|보고서|자료)?[을를]? (?:(?:하나|새로|좀|\d+ ?[장개]) ){0,2}(?:만들|작성|생성)`,
].map((form) => new RegExp(form, "giu"));

/** A request for a program that handles documents asks for no document. */
const ABOUT_CODE =
  /\b(function|method|class|script|parser|exporter|reader|writer|endpoint|button|library|module|component|feature)\b|함수|메서드|클래스|스크립트|파서|기능|버튼|모듈/i;

/** The documents that the text asks to have made, as opposed to those that it asks to have read. */
export function wantedDocuments(text: string): WantedDocument[] {
  if (ABOUT_CODE.test(text)) return [];
  const targets = FORMS.flatMap((form) => [...text.matchAll(form)].flatMap((match) => match.groups?.target ?? []));
  const wanted = new Map<string, WantedDocument>();
  for (const target of targets) {
    const named = /\.(\w+)$/.exec(target)?.[1]?.toLowerCase();
    const extension = named ?? Object.entries(FORMATS).find(([, words]) => new RegExp(words, "i").test(target))?.[0];
    if (extension && (named || !wanted.has(extension)))
      wanted.set(extension, { extension, ...(named && { path: target }) });
  }
  return [...wanted.values()];
}
