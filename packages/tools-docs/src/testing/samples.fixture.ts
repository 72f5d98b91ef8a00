import { createChart } from "../library.js";
import type { SheetInput } from "../xlsx/create/schema.js";

const picture = async (title: string, categories: string[]): Promise<string> => {
  const series = [{ name: title, values: [42, 55, 61, 78] }];
  const png = await createChart({ kind: "line", title, categories, series }, { format: "png" });
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
};

/** A deck with every layout. */
export const englishDeck = async (): Promise<string> => `---
title: Quarterly Business Review
subtitle: Results for the third quarter, and the plan for the fourth
author: Strategy and Planning
date: 14 October 2026
---

## A fifth quarter of growth

::: kpi
Revenue | $4.82M | +12.4% | good
Gross margin | 71% | +1.2 pt
Customers | 1,284 | +96
Backlog | $1.1M | -3.0% | bad
:::

- Subscriptions in **Asia** led the quarter {badge:tip:On track}
- Margins held, although hosting cost more
  - Storage rose by 18%
  - Support cost fell by 6%

::: notes
Open with the growth in Asia.
:::

# Results

Where the growth came from

## Asia grew fastest

::: chart bar Revenue by region ($ thousand)
| Region | Q2 | Q3 |
|---|---|---|
| Americas | 1,720 | 1,840 |
| Europe | 1,310 | 1,395 |
| Asia | 980 | 1,270 |
| Other | 280 | 315 |
:::

## Three regions are on plan

| Region | Revenue | Growth | Status | Comment |
|---|---|---|---|---|
| Americas | 1,840 | 7.0% | {badge:tip:Ahead} | Two large renewals closed early |
| Europe | 1,395 | 6.5% | {badge:warning:Watch} | Public tenders slipped to November |
| Asia | 1,270 | 29.6% | {badge:tip:Ahead} | Partners doubled their sales |
| Other | 315 | 12.5% | {badge:info:Steady} | No change in coverage |

## Subscriptions carry the business

- Nearly two thirds of revenue now recurs
- Services follow each large migration
- Licences shrink as planned, and end in 2028

::: chart pie Revenue by product
Subscriptions,62
Services,23
Licences,15
:::

## What worked, and what did not

::: columns
### Worked
- Partner training {icon:checkmark}
- Annual billing by default
- The [security overview](https://example.com/security)
|||
### To improve
1. Answer tenders sooner
2. Hire four support engineers
3. Run \`forecast\` each Monday
:::

## A second data centre by January

::: timeline
October | Approve the budget | The board meets on the 28th.
November | Sign the lease | Two sites remain on the list.
December | Build and test | Failover is rehearsed twice.
January | Move customers | Volunteers go first, at night.
:::

::: warning Exchange rates
A fall of 5% in the euro would cost about $70,000 a quarter.
:::

## Trials keep rising

![Trials by month](${await picture("Trials", ["Jun", "Jul", "Aug", "Sep"])} "Trials started in each month")
`;

export const koreanDeck = async (): Promise<string> => `---
title: 2026년 3분기 경영 실적 보고
subtitle: 3분기 주요 성과와 4분기 추진 계획
author: 전략기획팀
date: 2026년 10월 14일
---

## 다섯 분기 연속 성장

::: kpi
매출 | 48.2억 원 | +12.4% | good
매출총이익률 | 71% | +1.2%p
고객사 | 1,284곳 | +96
수주 잔고 | 11억 원 | -3.0% | bad
:::

- **아시아** 구독 매출이 성장을 이끌었습니다 {badge:tip:정상 진행}
- 서버 비용이 올랐지만 이익률을 지켰습니다
  - 저장 비용 18% 증가
  - 고객 지원 비용 6% 감소

노트: 아시아 실적부터 말씀드립니다.

# 실적 분석

성장은 어디에서 왔는가

## 고객사가 매달 늘고 있습니다

::: chart line 월별 고객사 수
| 월 | 기업 | 공공 |
|---|---|---|
| 5월 | 760 | 390 |
| 6월 | 788 | 400 |
| 7월 | 803 | 412 |
| 8월 | 826 | 416 |
| 9월 | 859 | 425 |
:::

## 지역별 매출과 진행 상황

| 지역 | 매출(백만 원) | 성장률 | 상태 | 비고 |
|---|---|---|---|---|
| 수도권 | 1,840 | 7.0% | {badge:tip:초과} | 대형 계약 두 건을 예정보다 일찍 갱신했습니다 |
| 영남 | 1,395 | 6.5% | {badge:warning:주의} | 공공 입찰이 11월로 미뤄져 4분기 실적에 반영될 예정입니다 |
| 해외 | 1,270 | 29.6% | {badge:tip:초과} | 협력사 판매가 두 배로 늘었습니다 |
| 기타 | 315 | 12.5% | {badge:info:유지} | 변동 없음 |

## 구독이 매출의 중심입니다

- 매출의 62%가 매달 반복해서 들어오는 구독 매출입니다
- 대형 이전 사업마다 기술 지원 계약이 뒤따랐습니다
- 영구 라이선스는 2028년에 판매를 마칩니다

::: chart bar horizontal 제품별 매출 비중(%)
구독,62
기술 지원,23
라이선스,15
:::

## 고객의 목소리와 결정 사항

> 하루 만에 마흔 명이 옮겨 왔는데, 아무도 고객 센터에 전화하지 않았습니다.

::: highlight 결정 요청
봄철 계약 갱신 전에 문을 열 수 있도록 **10월 31일**까지 제2 데이터 센터를 승인해 주십시오.
:::

- [x] 외부 감사 완료
- [ ] 예산 승인

## 1월까지 제2 데이터 센터를 엽니다

::: timeline
10월 | 예산 승인 | 28일 이사회에서 의결합니다.
11월 | 임대 계약 | 후보지는 두 곳입니다.
12월 | 구축과 시험 | 장애 전환을 두 번 연습합니다.
1월 | 고객 이전 | 희망 고객부터 야간에 옮깁니다.
:::

::: warning 환율 위험
환율이 5% 내리면 분기 이익이 약 7천만 원 줄어듭니다.
:::

## 체험 신청이 계속 늘고 있습니다

![월별 체험 신청](${await picture("체험 신청", ["6월", "7월", "8월", "9월"])} "월별 체험 신청 건수")
`;

function workbook(name: string, title: string, header: string[], places: string[], notes: string[]): SheetInput[] {
  const figures = [
    [1720, 1840],
    [1310, 1395],
    [980, 1270],
    [640, 615],
    [280, 315],
  ];
  const rows = figures.map((pair, at) => {
    const row = at + 3;
    return [
      places[at] ?? "",
      ...pair,
      { formula: `C${row}/B${row}-1`, format: "0.0%" },
      `2026-10-1${at}`,
      notes[at] ?? null,
    ];
  });
  const [labels = "", before = "", after = ""] = header;
  const charts = [{ kind: "bar" as const, title: name, columns: [labels, before, after] }];
  return [{ name, rows: [[title], header, ...rows], merges: ["A1:F1"], summary: "sum", charts }];
}

export const ENGLISH_WORKBOOK: SheetInput[] = workbook(
  "Revenue by region",
  "Revenue in the third quarter ($ thousand)",
  ["Region", "Q2", "Q3", "Growth", "Reviewed", "Comment"],
  ["Americas", "Europe", "Asia", "Middle East", "Other"],
  [
    "Two large renewals closed early",
    "Public tenders slipped to November, and will count towards the fourth quarter",
    "Partners doubled their sales",
  ],
);

export const KOREAN_WORKBOOK: SheetInput[] = workbook(
  "지역별 매출",
  "2026년 3분기 지역별 매출 (백만 원)",
  ["지역", "2분기", "3분기", "성장률", "검토일", "비고"],
  ["수도권", "부산·울산·경남", "대전·세종·충청", "광주·전라", "강원·제주"],
  ["대형 계약 두 건 조기 갱신", "공공 입찰이 11월로 미뤄져 4분기 실적에 반영될 예정입니다", "협력사 판매 두 배 증가"],
);
