/** A report that uses every block. */
export const ENGLISH_REPORT: string = `---
title: Quarterly Business Review
subtitle: Results for the third quarter, and the plan for the fourth
author: Strategy and Planning
date: 14 October 2026
---

# Summary

Revenue grew for the **fifth quarter in a row**, led by subscriptions in Asia. Margins held although hosting cost more,
and customers stayed longer than in any earlier quarter.[^1] The plan for the year is {badge:tip:On track}

::: kpi
- Revenue | $4.82M | +12.4% | good
- Gross margin | 71% | +1.2 pt
- Customers | 1,284 | +96
- Backlog | $1.1M | -3.0% | bad
:::

::: highlight Decision needed
Approve a second data centre by **31 October**, so that it opens before the renewals in spring.
:::

# Results

## Revenue by region

::: chart bar Revenue by region ($ thousand)
| Region | Q2 | Q3 |
|---|---|---|
| Americas | 1,720 | 1,840 |
| Europe | 1,310 | 1,395 |
| Asia | 980 | 1,270 |
| Other | 280 | 315 |
:::

| Region | Revenue | Growth | Status | Comment |
|---|---|---|---|---|
| Americas | 1,840 | 7.0% | {badge:tip:Ahead} | Two large renewals closed early |
| Europe | 1,395 | 6.5% | {badge:warning:Watch} | Public tenders slipped to November |
| Asia | 1,270 | 29.6% | {badge:tip:Ahead} | Partners doubled their sales |
| Other | 315 | 12.5% | {badge:info:Steady} | No change in coverage |

## Customers

::: columns
::: chart line Active customers
Month,Customers
Jun,1188
Jul,1215
Aug,1242
Sep,1284
:::
|||
::: chart pie Revenue by product
Subscriptions,62
Services,23
Licences,15
:::
:::

> We moved forty people over in one afternoon, and nobody had to call support.

# Plan

::: timeline
- October | Approve the budget | The board meets on the 28th.
- November | Sign the lease | Two sites remain on the list.
- January | Move the first customers | Volunteers go first, at night.
:::

## Next steps

1. Close the open tenders in Europe {icon:target}
   - Confirm prices with *finance*
   - Publish the [security overview](https://example.com/security)
2. Hire four support engineers
3. Run \`forecast --quarter 4\` each Monday

- [x] Audit finished
- [ ] Budget approved

## Risks

::: warning Exchange rates
A fall of 5% in the euro would cost about $70,000 a quarter.
:::

::: info
Figures are unaudited until the year closes.
:::

### Method

\`\`\`sql
SELECT region, SUM(amount)
  FROM invoices GROUP BY region;
\`\`\`

[^1]: Measured as the share of contracts that were renewed.
`;

export const KOREAN_REPORT: string = `---
title: 2026년 3분기 경영 실적 보고서
subtitle: 3분기 주요 성과와 4분기 추진 계획
author: 전략기획팀
date: 2026년 10월 14일
---

# 요약

3분기 매출은 전 분기보다 **12.4%**가 늘어 다섯 분기 연속 성장했습니다. 아시아 지역의 구독 매출이 성장을 이끌었고, 서버 비용이 올랐는데도 이익률을 지켰습니다.[^1] 연간 계획은 {badge:tip:정상 진행} 상태입니다.

::: kpi
- 매출 | 48.2억 원 | +12.4% | good
- 매출총이익률 | 71% | +1.2%p
- 고객사 | 1,284곳 | +96
- 수주 잔고 | 11억 원 | -3.0% | bad
:::

::: highlight 결정이 필요한 사항
내년 봄 재계약 전에 문을 열 수 있도록 **10월 31일**까지 제2 데이터센터 투자를 승인해 주십시오.
:::

# 분기 실적

## 지역별 매출

::: chart bar 지역별 매출 (백만 원)
| 지역 | 2분기 | 3분기 |
|---|---|---|
| 수도권 | 1,720 | 1,840 |
| 영남 | 1,310 | 1,395 |
| 해외 | 980 | 1,270 |
| 기타 | 280 | 315 |
:::

| 지역 | 매출 | 증가율 | 상태 | 비고 |
|---|---|---|---|---|
| 수도권 | 1,840 | 7.0% | {badge:tip:초과} | 대형 재계약 두 건을 앞당겨 체결 |
| 영남 | 1,395 | 6.5% | {badge:warning:주의} | 공공 입찰이 11월로 연기 |
| 해외 | 1,270 | 29.6% | {badge:tip:초과} | 협력사 판매가 두 배로 증가 |
| 기타 | 315 | 12.5% | {badge:info:유지} | 변동 없음 |

## 고객 현황

::: columns
::: chart line 월별 고객사 수
월,고객사
6월,1188
7월,1215
8월,1242
9월,1284
:::
|||
::: chart pie 제품별 매출 비중
구독,62
서비스,23
라이선스,15
:::
:::

> 마흔 명이 반나절 만에 옮겨 왔는데, 문의 전화를 건 사람이 없었습니다.

# 추진 계획

::: timeline
- 10월 | 예산 승인 | 28일 이사회에 상정합니다.
- 11월 | 임대 계약 | 후보지는 두 곳입니다.
- 1월 | 첫 고객 이전 | 희망 고객부터 야간에 옮깁니다.
:::

## 후속 조치

1. 진행 중인 공공 입찰 마무리 {icon:target}
   - 재무팀과 가격 확정
   - [보안 안내서](https://example.com/security) 공개
2. 기술 지원 인력 네 명 채용
3. 매주 월요일 \`forecast --quarter 4\` 실행

- [x] 내부 감사 완료
- [ ] 예산 승인

## 위험 요인

::: danger 환율 변동
환율이 5% 내리면 분기 매출이 약 7천만 원 줄어듭니다.
:::

::: tip
환 헤지 비율을 높이면 영향을 절반으로 줄일 수 있습니다.
:::

### 산출 방법

\`\`\`sql
SELECT region, SUM(amount) -- 지역별 합계
  FROM invoices GROUP BY region;
\`\`\`

[^1]: 이익률은 감가상각비를 빼기 전 기준입니다.
`;
