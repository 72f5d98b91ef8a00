import { eastAsianLanguage } from "../theme/language.js";

export const DOCUMENT_KINDS = ["report", "proposal", "analysis", "manual", "minutes", "presentation"] as const;

/** What {@link planDocument} has an outline for. */
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** One part of an outline. */
export interface PlannedSection {
  heading: string;
  /** What belongs in it, in English. */
  guidance: string;
}

type Row = [english: string, korean: string, guidance: string];

const OUTLINES: Record<DocumentKind, Row[]> = {
  report: [
    ["Summary", "요약", "The main finding and what to do about it, with a kpi block. Write it last."],
    ["Background", "배경", "Why the report was made, and what it covers."],
    ["Results", "주요 내용", "The facts, with a table or chart for each claim."],
    ["Issues", "문제점 및 시사점", "What went wrong or may, and why."],
    ["Next steps", "향후 계획", "Actions with owners and dates, as a table or timeline."],
  ],
  proposal: [
    ["Summary", "제안 요약", "What is proposed, its cost, and the decision needed. Write it last."],
    ["Problem", "추진 배경", "The present state, and what it costs the reader."],
    ["Proposal", "제안 내용", "What will be done, and what is left out."],
    ["Schedule", "추진 일정", "Stages and dates, as a timeline."],
    ["Budget", "소요 예산", "A table of costs, with a total."],
    ["Benefits and risks", "기대 효과 및 위험", "Measurable gains, and each risk with its answer."],
  ],
  analysis: [
    ["Key findings", "핵심 결과", "Three to five findings, each with its figure. Write it last."],
    ["Question", "분석 목적", "What was asked, and which decision rests on it."],
    ["Data and method", "자료 및 방법", "Sources, period, definitions, and what was left out."],
    ["Analysis", "분석 결과", "One subsection and one chart for each finding."],
    ["Limits", "한계", "What the data cannot show."],
    ["Recommendations", "제언", "Actions, the most valuable first."],
  ],
  manual: [
    ["Overview", "개요", "What this is for, and who should read it."],
    ["Before you start", "준비 사항", "The access, tools and knowledge needed."],
    ["Procedures", "사용 방법", "One subsection for each task, in numbered steps, with warnings first."],
    ["Troubleshooting", "문제 해결", "A table of symptom, cause and remedy."],
    ["Reference", "참고 자료", "Settings, terms, and whom to ask."],
  ],
  minutes: [
    ["Meeting", "회의 개요", "A table of date, place, attendees and purpose."],
    ["Agenda", "안건", "A numbered list."],
    ["Discussion", "논의 내용", "The main points on each item, and who made them."],
    ["Decisions", "결정 사항", "One line for each."],
    ["Action items", "후속 조치", "A table of action, owner and due date."],
  ],
  presentation: [
    ["Key message", "핵심 메시지", "One slide: the conclusion, with a kpi block."],
    ["Situation", "현황", "Up to five short bullets."],
    ["Evidence", "주요 근거", "One ## slide for each chart or table, titled with its point."],
    ["Plan", "추진 계획", "A timeline."],
    ["Request", "요청 사항", "What the audience should decide or do."],
  ],
};

/** The usual sections of a kind of document. Their headings are in Korean if the title is, and else in English. */
export function planDocument(kind: DocumentKind, title = ""): PlannedSection[] {
  if (!DOCUMENT_KINDS.includes(kind)) throw new Error(`kind: "${kind}" is not one of ${DOCUMENT_KINDS.join(", ")}.`);
  const isKorean = eastAsianLanguage(title) === "ko-KR";
  return OUTLINES[kind].map(([english, korean, guidance]) => ({ heading: isKorean ? korean : english, guidance }));
}
