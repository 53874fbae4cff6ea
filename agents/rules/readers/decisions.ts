import { refersTo } from "../../../src/engine/words.ts";
import {
  type Clause,
  type Draft,
  drafted,
  type Message,
  type Result,
  type Rule,
} from "../clause.ts";
import { isOneOf, type Match, oneOf } from "../pattern.ts";
import { WHO } from "../words/grammar.ts";
import { PACE_CHANGES } from "../words/things.ts";
import { isCondition } from "./framing.ts";
import { isEnquiry, peopleIn } from "./shared.ts";

const IT = `(it | that | this | that one | this one | (the | this | that | these | those) [new] (plan | draft | change | changes | proposal
    | itinerary | version | candidate) | the new one)`;
const GOOD = `(good | great | fine | perfect | ok | lovely | amazing | awesome | brilliant | right | correct
    | fantastic | wonderful | excellent)`;
/** Unlike "ok" or "right", these don't merely open a sentence. */
const PRAISE =
  "perfect | great | lovely | brilliant | fantastic | wonderful | excellent | amazing | awesome";
const FIRM_YES = `((confirm | confirmed | apply | approve | approved | accept | accepted
  | agreed) [${IT}] | lgtm
  | [lets] (do | go with | go for) ${IT} | [happy to] go ahead with ${IT} | go ahead [and (confirm | lock) [${IT}] [in]] | go on then | lock ${IT} in | lock (it | in)
  | save ${IT} | ship it | make it so | please do
  | [${IT}] (looks | sounds | seems) (${GOOD} | like a plan) [to me]
  | [${IT}] works [for (me | us)] | ${IT} (is | will be) ${GOOD}
  | that will (do | work) | ${IT} is [exactly] what (i | we) (wanted | want) | (love | like) ${IT} | all good
  | (fine | good | ok) (by | with | for) (me | us) | i agree | happy with ${IT}
  | (i | we) will take it | lets go | sign me up | good to go | (great | good) (stuff | job | work) | ok go $
  | (i am | we are) happy [with ${IT}] | spot on | nailed it | that is the one | (finalise | finalize) [${IT}])`;
const SHORT_YES = `(yes | sure | ok | alright | ${GOOD} | deal | absolutely | definitely
  | of course | cool | exactly)`;
const HALF_HEARTED = `(i (guess | suppose) [so] | meh | whatever
  | if (you say so | we must | we have to) | probably | maybe | not bad | could be worse | kinda
  | could work | might work)`;
const FIRM_NO = `((reject | rejected | decline | discard) [${IT}] | (bin | ditch) ${IT} | (scrap | bin | ditch | reject) (that | this | the) (draft | plan | proposal)
  | (keep | leave) (it | things | everything | the plan) [how | as | the way | like] [it] (was | is
  | were | before)
  | (keep | stick (with | to)) [the | my | our] (current | original | old | existing) [one | plan
  | version | dates]
  | do not (do | make | change | apply | like | want) (${IT} | anything)
  | no (thanks | thank you) | no way | not (really | now | that | for me)
  | (rather | lets | definitely | absolutely) not | i did not | i do not think so | do not
  | does not (look | sound | seem) (good | right) | ${IT} does not work | hate ${IT}
  | keep what we (have | had) | leave it)`;

function yes(match: Match, clause: Clause): Result {
  const isAsked =
    isEnquiry(clause) || clause.endsInQuestionMark || clause.has("(should | shall) (i | we)");
  if (isAsked || (clause.has("not | never") && !clause.has("why not | not bad"))) return false;
  const { clauses } = clause.message;
  const isWeak =
    match.has(HALF_HEARTED) ||
    clause.has("^ (ok | cool | alright) thanks $") ||
    clauses.some((other) => other.take(`^ ${HALF_HEARTED} $`));
  return { type: "yes", lukewarm: isWeak || undefined };
}

const PROPOSAL = "[suggestion | proposal | idea | change | request | plan | one | version]";
const FOR = "(approve | confirm | accept | (yes | ok) (to | for | on) | go with)";
const AGAINST = "(reject | decline | turn down | no (to | for | on))";

/** "Approve Ben's" names a proposal by its author, and "yes to Florence" by what it asks for. */
function byName(match: Match, clause: Clause): Result {
  const { hasCandidate, proposals = [] } = clause.context;
  if (!hasCandidate || clause.endsInQuestionMark || clause.has("not | never")) return false;
  const type = match.has(AGAINST) ? "no" : "yes";
  const whose = match.has("my | mine") ? "me" : peopleIn(match)?.[0];
  if (whose && match.has("'s | my | mine")) return { type, whose };
  const about = match.place ?? "";
  // "Yes to Madrid" must not confirm a proposal about somewhere else.
  const isMisplaced = proposals.length > 0 && type === "yes" && !match.has("go with");
  return (isMisplaced || proposals.some((asked) => refersTo(about, asked))) && { type, about };
}

/** They go before all other readers, which would take the name for a request of its own. */
export const NAMED_DECISION_RULES: Rule[] = [
  [
    `^ (${FOR} | ${AGAINST}) (${WHO} 's ${PROPOSAL} | my (suggestion | proposal | idea) | mine) $`,
    byName,
  ],
  [`^ (${FOR} | ${AGAINST}) [the] <place> ${PROPOSAL} $`, byName],
];

/** Phrases that decide. They go early, before their words can be taken for anything else. */
export const DECISION_RULES: Rule[] = [
  [
    `(keep | save) [${IT}] as [a] [separate] (copy | version | alternative)
      | (keep | save | make) [a] copy | keep both [versions]`,
    { type: "keep-copy" },
  ],
  [
    `^ (undo | revert | roll back) [${IT} | [the | my] last (change | one | edit | thing)] $
      | (change | put | switch) it back $ | ^ go back [to the (previous | last | old) (version
      | plan)] $`,
    { type: "undo" },
  ],
  [
    `^ [no] [never mind] (cancel | scratch | scrap | forget | ignore) [about] (it | that | this | (the | that | this | my) [last] (request | change | proposal | planning)) $
      | never mind [that | it] $ | ^ (cancel | stop | abort) [planning] $`,
    { type: "cancel" },
  ],
  [
    `(unprotect | unlock | unfreeze) [the | this | my | our] [trip | plan | it] $`,
    { type: "protect", on: false },
  ],
  [
    `(protect | freeze) [the | this | my | our] [trip | plan | it] $
      | lock (the | this | my | our) (trip | plan) ($ | so (nobody | no one) [can] (change | changes | edit | edits) it)`,
    { type: "protect", on: true },
  ],
  [
    `^ (do not (confirm | book | lock | do) [${IT} | anything] [in] [just] yet | do not confirm [${IT}]
      | not yet | hold (on | off) | leave it with (me | us) | hang on) $`,
    { type: "pleasantry", kind: "other" },
  ],
  [
    `^ [no] ${FIRM_NO} $`,
    (match, clause) =>
      !(match.tokens.length === 2 && match.has("do not") && clause.tokens.length > 2) &&
      // After "nobody fancies the museum", "bin it" isn't about the whole plan.
      !(match.has("(bin | ditch) (it | that) $") && clause.previous?.strayWords.length) && {
        type: "no",
      },
  ],
  [
    `^ [no] [${HALF_HEARTED}] [${SHORT_YES}] [${SHORT_YES}] [it is ${GOOD}] ${FIRM_YES} [${HALF_HEARTED}] $`,
    yes,
  ],
  [
    `(make | build | draft | create | generate | redo | write | do | put together) [me | us] (the
      | a | an | our) (plan | itinerary | agenda | schedule | draft)
     | ^ (plan [it | the trip] | replan | re plan | rebuild [${IT}] | retry | try [it] again
     | start planning) $`,
    (match, clause) =>
      !(clause.context.hasPlan && clause.has(`${oneOf(PACE_CHANGES)} | cheaper`)) &&
      (!match.has("plan") || match.tokens.length > 1 || clause.tokens.length <= 2)
        ? { type: "plan" }
        : false,
  ],
];

/** A lone "yes", "ok" or "no", read last because it so often only opens a sentence. */
export const SHORT_ANSWER_RULES: Rule[] = [
  [
    `^ ${SHORT_YES} [${SHORT_YES} | ${HALF_HEARTED}] $`,
    (match, clause) =>
      (isAlone(match, clause) || (match.has("yes") && match.from === 0)) && yes(match, clause),
  ],
  [`^ ${HALF_HEARTED} $`, (match, clause) => isAlone(match, clause) && yes(match, clause)],
  ["^ no [no] $", (match, clause) => isAlone(match, clause) && { type: "no" }],
];

function isAlone(match: Match, clause: Clause): boolean {
  return clause.tokens.every(
    (token) =>
      match.tokens.includes(token) ||
      /^(then|please|thanks|lol|oh|um|hmm|ugh|well|caravan|just|sorry|actually)$/.test(token.word),
  );
}

const ASIDES: Draft["type"][] = ["yes", "no", "pleasantry", "cancel", "hearsay", "private"];

/** Weighs a "yes" or a "no" against the rest of the message. */
export function settleDecisions(message: Message): void {
  const { context, clauses } = message;
  const others = message.findings.filter(({ draft }) => !ASIDES.includes(draft.type));
  const isOpen = context.hasCandidate || context.question !== null;
  const isConditional = clauses.some(
    (clause) =>
      isCondition(clause) ||
      (clause.has("^ but") &&
        !clause.has("^ but also") &&
        (clause.rest.length > 0 || clause.drafts.length > 0)),
  );
  const hasYes = drafted(message, "yes").length > 0;
  const isReported = drafted(message, "hearsay").length > 0;
  const isUnclear = clauses.some((clause) => clause.rest.length > 0);
  message.findings = message.findings.filter(({ draft, tokens }) => {
    const isShort =
      tokens.length === 1 &&
      !tokens.some(({ word }) => /^(confirm|appl|approv|accept|reject|lgtm)/.test(word));
    if (draft.type === "yes") {
      if (isConditional || (isReported && isShort) || (others.length > 0 && !isOpen)) return false;
      const isWarm = context.hasCandidate && !isUnclear && isOneOf(tokens[0], PRAISE);
      return isWarm || !(isShort && tokens[0]?.word !== "yes" && (others.length > 0 || isUnclear));
    }
    // "No, make it Rome" corrects; it doesn't turn anything down.
    if (draft.type === "no")
      return (
        !isShort || (!hasYes && others.length === 0 && drafted(message, "cancel").length === 0)
      );
    if (draft.type === "cancel") return others.length === 0 || context.hasCandidate;
    return (
      draft.type !== "pleasantry" ||
      message.findings.every((other) => other.draft.type === "pleasantry")
    );
  });
}
