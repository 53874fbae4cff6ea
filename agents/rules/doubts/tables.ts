import type { Draft } from "../clause.ts";
import { isKind, type Token } from "../token.ts";
import { CHILDREN, RELATIONS } from "../words/numbers.ts";

/** These show or frame something, so a misreading changes nothing. */
export const HARMLESS = new Set<Draft["type"]>([
  "show",
  "why",
  "about-sight",
  "export",
  "options",
  "suggest",
  "cheaper",
  "feedback",
  "pleasantry",
  "visa",
  "pry",
  "hearsay",
  "private",
  "remember",
  "bare-days",
  "date-options",
]);
/** Their own words are so particular that the others in the clause seldom change the sense. */
const SELF_EVIDENT = new Set<Draft["type"]>([
  "step-free",
  "direct-only",
  "hush",
  "delayed",
  "raining",
  "role",
  "decide-by",
  "poll",
  "close-poll",
  "no-budget",
  "new-trip",
]);
/** Each is a bare value to the reader, which any remark might hold. */
export const VALUES = new Set<Draft["type"]>([
  "dates",
  "period",
  "length",
  "weekend",
  "budget",
  "party",
]);

export const NEWS = new Set<Draft["type"]>([
  "booked",
  "paid",
  "repaid",
  "vote",
  "visit",
  "appointment",
  "interest",
]);
const BESIDE_A_VALUE = `away | off | since | ticket | tickets | booking | wait | know | tell | see
  | check | one | seat | seats | news | each | than | already | yet | happy | he | she | they | his | her | their`;
/** Words that pass as padding elsewhere, and that give these items another meaning. */
export const LOADED: Partial<Record<Draft["type"], string>> = {
  ...Object.fromEntries([...VALUES].map((type) => [type, BESIDE_A_VALUE])),
  go: "out | off | than | ticket | tickets | booking | already | he | she | they",
  period: `${BESIDE_A_VALUE} | same`,
  "adjust-nights": "each | every | both",
  visit: "off | might | than | already",
  transport: "was | were | than | ticket | tickets",
};
const SOMEONE_ELSE = `(a | the | our | my | and | with) (${CHILDREN} | ${RELATIONS} | <number> year old | another couple)`;
/** For each item, the unread words that may be a part of it, or the value that was really meant. */
export const RIVALS: Partial<Record<Draft["type"], string>> = {
  dates: "<range> | <date>",
  weekend: "<range> | <date>",
  period: "<range> | <date> | <number> | <ordinal>",
  length: "<duration> | <per>",
  budget: "<money> | <per>",
  party: `<heads> | ${SOMEONE_ELSE}`,
  traveller: `<heads> | ${SOMEONE_ELSE}`,
};
export const OF_A_BUDGET = `budget | spend | spending | afford | max | maximum | cap | limit | under | tops | total
  | than | most | stretch | have | got | make | keep | <per> | all in | to | meant | instead | say | now`;
export const OF_PAYING = `paid | spent | covered | bought | got | fronted | put down | shelled out | picked up
  | on <people> | split | between | everyone | everybody | expense | log | record | add`;
export const WISHING = `trip | travel | travelling | go | going | leave | leaving | fly | flying | visit
  | visiting | looking | like | need | destination | departure | <place> to <place> | (am | we are | be) from`;
export const LIMITER = `each | except | apart | excluding | minus | unless | half | twice | double | earlier
  | later | less | fewer | extra | before | after | until | instead | <per>`;
export const MOVING_THE_TRIP = `move | change | push | shift | start | starting | instead | make | go | going
  | lets | switch | leave | back | home | until | end | dates | lock`;

export function isSelfEvident(draft: Draft): boolean {
  if (draft.type === "traveller") return !!(draft.diet ?? draft.stepFree ?? draft.local);
  if (draft.type === "choose") return !!draft.asking;
  return HARMLESS.has(draft.type) || SELF_EVIDENT.has(draft.type);
}

export function isValue(token: Token): boolean {
  return token.span !== undefined && !isKind(token, "name");
}
