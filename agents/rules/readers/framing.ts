import type { Clause, Result, Rule } from "../clause.ts";
import { isOneOf, type Match } from "../pattern.ts";
import { isKind } from "../token.ts";
import { WHO } from "../words/grammar.ts";
import { STOPOVER } from "../words/things.ts";
import { isEnquiry, peopleIn } from "./shared.ts";

const APPROVAL = `(ok | fine | yes | good | cool | happy | go ahead | go for it | we can | can
  | to confirm | approved | approves | agrees)`;
const PAST = `(was | were | went | visited | (have | has | had) [already | never] been
  | did <place> | used to | ago
  | last (year | time | <period>) | came back | got back from | returned from | loved | lived)`;
const INTENTION = `(i will | i am going to | let me | i (need | have) to) (ask | check | think
  | talk | speak | let you know | get back to) | i will (book | confirm | look | pay you | decide)`;
const NOT_PAST = `(have | has) been (held up | delayed | cut | raised | reduced | increased | lowered | moved | changed)
  | (was | were) (thinking | hoping | wondering | planning | looking | going | after | meant to | supposed to)
  | if (we | i | it) | how about`;

/** "My wife said she wants Florence" passes on a wish; only approval is hearsay. */
function hearsay(match: Match, clause: Clause): Result {
  const who = peopleIn(match)?.[0];
  if (!who || who === "me" || who === "us") return false;
  if (match.has("said | says | told") && !clause.has(APPROVAL)) return [];
  clause.take(
    `(it | that | he | she) (is | was) (ok | fine | good | cool | happy) | ok | fine | yes
      | go ahead | (he | she) (approves | agrees)`,
  );
  return { type: "hearsay", who };
}

/** Words that frame the rest of the message, or that only look as if they denied something. */
export const FRAMING_RULES: Rule[] = [
  [
    `do not (tell | show | let | mention [it | this] to | share [it | this] with) (${WHO} | them
      | anyone | the (others | group) | him | her) [know | see]
     | [keep (it | this | that) | this is | it is] (private | [a] secret | [a] surprise
     | confidential) $
     | keep (it | this | that) (quiet | to yourself | between us) | this is between us | privately
     | in private | surprise
     | rather not (make it | share | say | tell) [*]`,
    { type: "private" },
  ],
  [
    `${WHO} (said | says | told me | approved | approves | agreed | agrees | confirmed | signed off
      | okayed | gave the (ok | go ahead)) [it | this | that] [he | she]`,
    hearsay,
  ],
  [`${WHO} (is | 's) (ok | fine | happy | good | cool) with [it | this | that]`, hearsay],
  [
    `(i | we) (usually | always | normally | generally) | ^ remember [that]
      | for (future | all my) trips | for next time | in [the] future`,
    (_, clause) => !isEnquiry(clause) && { type: "remember" },
  ],
  [
    "is it (<date> | <period> | [the] weekend) (yet | already) $",
    { type: "pleasantry", kind: "other" },
  ],
  [
    "can not wait | (so | super) excited (to | for | about) | looking forward to",
    (match, clause) => {
      if (clause.context.hasPlan) clause.claim(clause.tokens.slice(match.to));
      return clause.context.hasPlan ? { type: "pleasantry", kind: "other" } : [];
    },
  ],
  [
    `why not | why do not | is [it] possible to | would not mind | if you do not mind
      | no worries | no problem
     | (i am | we are) not sure [yet] $ | i do not know $ | change of (plan | plans)
     | on second (thought | thoughts)
     | (bad | good) news | by the way | as well | thank you for | is that possible | is possible $
     | whatever (happens | you do | else changes) | and nothing else | visiting a friend | not a couple | to save a bit | got the (month | dates) wrong
     | a day before (you [lot | guys] | the others) | (girls | boys | family | business) ['s] (trip | holiday | getaway) | before we (begin | start) | ^ <number> (changes | things) : | note that
     | like (the rest of you | everyone else) | (we | i) have (agreed | decided) to | more or less | cheaper than (i | we) (thought | expected) | thank (god | goodness)
     | lets set a budget | can not go over $ | would you $ | (while | when) (i am | we are) (fresh | there | at it) | for (my | our) (taste | liking)
     | to save some (money | cash) | that i can not (get out of | move | miss) | would be (magical | amazing | great | perfect) $
     | would be (nicer | better) no $ | no matter what | (is | are | will be | should be) (enough | plenty) $ | here we come | to save (money | time | cash) | turns out | at the moment | in sum | for (sunset | sunrise) | (is | as) (my | our) priority | too much (travelling | travel | driving | hassle | faff) | (budget | length | duration) (stays | is) the same | same (budget | length | nights) [each] | this time $ | realistically | (was | were) (thinking [more like] | (meant | supposed) to be) | (would | will) suit [us | me] [better] | suits [us | me] better | would be (nicer | better | lovely | ideal) $ | ^ i said | for (my | his | her | our) <ordinal> $ | (dates | date) (tbc | tbd) | since <period>
     | [a] few (days | nights) | (lets | i would) say | (of | for) (freedom | fun | sun)
     | (<number> | no) [checked | check in] (bags | bag | luggage) [to check [in]]
     | not just * | dates are flexible | flexible (on | with) dates | one way
     | (round | return) trip | there has been | help (me | us) (find | plan | search | book | get
     | organise | look)`,
    [],
  ],
  [
    "(hello | hi | hey | hiya | heya | yo | howdy | gday | hola | ciao | namaste | good (morning | afternoon | evening)) [there]",
    { type: "pleasantry", kind: "hello" },
  ],
  [
    "thanks [a lot | so much] | thank you [so much | very much] | appreciate it | much appreciated",
    (_, clause) =>
      !clause.has("^ no (thanks | thank you) $") && { type: "pleasantry", kind: "thanks" },
  ],
  [
    "bye | goodbye | good night | see you [later | soon] | ^ (lol | wow | yay | nice | exciting) $",
    (match) => !match.has("<place>") && { type: "pleasantry", kind: "other" },
  ],
];

/** Memories ("we were there in 1998"), reasons ("so Jonas can come") and weights change nothing. */
export function setAsideTalk(clause: Clause): void {
  const isPast = clause.has(PAST) && !clause.has(NOT_PAST) && !isEnquiry(clause);
  const isPurpose =
    isOneOf(clause.tokens[0], "so") &&
    clause.previous?.sentence === clause.sentence &&
    clause.has(`^ so [that] ${WHO} can`) &&
    !clause.has("so [that] (i | we)");
  const isWeight =
    clause.has("bag | suitcase | luggage | backpack | weigh | weighs | lose | lost") &&
    clause.has("<money>") &&
    /pound/.test(clause.find("<money>")?.tokens[0]?.word ?? "");
  clause.isSetAside = isPast || isPurpose || isWeight;
  // A memory with figures in it may hide a wish, so it is left to be reported as unread.
  const hasFigures =
    isPast &&
    (clause.has("<duration> | <heads> | <range> | <money> | <number>") ||
      (clause.context.underWay && clause.has("not"))) &&
    !clause.has("ago | budget");
  if (clause.isSetAside && !hasFigures && clause.drafts.length === 0) clause.claim(clause.tokens);
}

/** "We were going to do Paris, but it's too dear" is an idea that has been given up. */
function isAbandoned(clause: Clause): boolean {
  const idea = clause.find(
    `(was | were) (going to | meant to | supposed to | planning) .. (<place> | <period>)`,
  );
  const kind = idea?.tokens.at(-1)?.span?.kind;
  if (!kind || !clause.next?.has("^ but") || clause.has("<duration> | <heads> | <range> | <date>"))
    return false;
  return clause.message.tokens.filter((token) => isKind(token, kind)).length > 1;
}

/** Conditions, and what people mean to do themselves: "I'll book the flights tomorrow". */
export function setAsideIntentions(clause: Clause): void {
  const isGivenUp = isAbandoned(clause);
  if (isGivenUp) clause.claim(clause.tokens);
  clause.isSetAside = isCondition(clause) || isGivenUp || clause.has(INTENTION);
}

/** "If it's cheaper" and "unless it rains" are conditions, which no edit can hold. */
export function isCondition(clause: Clause): boolean {
  if (
    !clause.has("^ (if | unless | as long as | provided | assuming)") ||
    !isOneOf(clause.tokens[0], "if | unless | as | provided | assuming")
  )
    return false;
  return !clause.has(
    `if [at all] possible | if (we | you | i) (can | could | leave | go) | if need be
      | if [we have | there is] time | as long as it is not [in] <period> | if there is a ${STOPOVER}`,
  );
}
