import type { Clause, Draft } from "../clause.ts";
import { PADDING } from "../words/grammar.ts";
import { EVENTS } from "../words/things.ts";

const ROUTE = "route | list | cities | stop | part | leg | altogether";
const DAYS = "list | schedule | agenda";

/** Words that only say again what an item already holds, such as "extend" beside its nights. */
const IMPLIED: Partial<Record<Draft["type"], string>> = {
  go: `${ROUTE} | extend | shorten | increase | split | for [a | the | my | our] [*] ${EVENTS}`,
  "skip-place": ROUTE,
  length: "put down",
  order: `${ROUTE} | reorder`,
  "adjust-nights": "deserves | add | chuck | extend | tack | at the end",
  dates: "reschedule | checking | postpone",
  "shift-dates": "reschedule",
  show: "money | since | yesterday | today",
  hush: "until i (mention | ask | say | call | tell)",
  pace: "more | schedule | overall",
  "redo-days": "rest | different | ideas",
  budget:
    "pay | cost | bring | down | dropped | gone | increased | raised | reduced | lowered | exceed",
  party: "down | headcount | number | size | makes | attending",
  traveller: "eat | eats | diet | home | as a guest | along",
  "earliest-start": "or later",
  activities: "limit | enough | schedule",
  visit: `${DAYS} | in its place | kids | children`,
  "decide-by": "decide | decisions | voting | votes | vote",
  "drop-sight": `${DAYS} | before $`,
  booked: "found | already | fixed | home | made | return | outbound | seats",
  choose: "select | hotel | from (before | earlier) | earlier | list",
  options: "different | top | home | <part> | some more | more | nearby",
  interest: "local | experiences | activities | person",
  "stay-wish": "<number> | upgrade | everywhere",
  "home-by": "land",
  "close-poll": "result | results",
  transport: "public transport | leg | legs | down",
  "latest-end": "(each | every) (<part> | night)",
  passport: "until",
  export: "route | own | send | google | outlook | apple | file | copy | version | expenses",
  delayed: "running",
  raining: "started | outside | heavily | hard",
};

export function claimImplied(clause: Clause): void {
  for (const { type } of clause.drafts)
    clause.takeAll([PADDING, IMPLIED[type]].filter(Boolean).join(" | "));
}
