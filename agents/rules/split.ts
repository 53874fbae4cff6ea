import type { ReadContext } from "../../src/engine/reader.ts";
import { Clause, type Message } from "./clause.ts";
import { contains, find, isOneOf } from "./pattern.ts";
import { isKind, type Token, valueIn } from "./token.ts";
import { AT_A_PUSH } from "./words/grammar.ts";
import { CHILDREN } from "./words/numbers.ts";

const FULL_STOP = ". | ! | ? | ;";
const VERB = `add | drop | remove | skip | move | swap | replace | make | keep | show | send | put
  | change
  | book | cancel | draft | plan | find | give | tell | export | take | close | use | get | push | lose | ditch | bin
  | cut`;
const OPENER = `${VERB} | i | we | it | lets | can | could | please | do | what | how | where | who
  | also
  | no | nothing | not | my | our | there | that | budget | then | want | need | would`;
const AFTER_SUBJECT = `am | are | is | 's | can | will | would | want | wants | need | have | has | like | likes | love
    | loves | hate | hates | do | does`;
/** After these, "I" or "we" goes on with the same clause. */
const BEFORE_SUBJECT = `can | could | shall | should | will | would | do | did | are | am | were
  | have | if
  | think | guess | that | where | when | what | how | why | said | says | maybe | so | and | than
  | may
  | reckon | suppose | time | day | one | hotel | until | before | after | know | forget | remember
  | everything | come | sure | whether | <part> | ok | actually | about | while | as | whether | way
  | earliest | latest | come`;
const BOOKABLE = "night | nights | tickets | train | flight | flights | room";
/** What follows an option in "the second I can't do". */
const VERDICT = "i (can | could) [not] [do | make] $";
const PREFACE = "correction | update | btw | fyi | edit | ps";
/** Whatever one of these asks about stays in one piece. */
const LISTED = "<place> | <range> | <name> | <heads> | <number> | <time>";

function opensClause(tokens: Token[], at: number): boolean {
  const [before, token, after, beyond] = [
    tokens[at - 1],
    tokens[at],
    tokens[at + 1],
    tokens[at + 2],
  ];
  if (isOneOf(token, "but"))
    return !isOneOf(
      before,
      "anything | anywhere | time | anytime | everyone | all | month | nothing",
    );
  if (isOneOf(token, "because | since | although | unless | otherwise")) return true;
  if (isOneOf(token, "as"))
    return isOneOf(after, "i | we") && isOneOf(beyond, "am | are | will | have");
  if (isOneOf(token, "if"))
    return (
      (!isOneOf(before, "what | out | see | check | nice | great | good | ok | fine | sure") &&
        find(tokens.slice(at, at + 5), AT_A_PUSH)?.from !== 0) ||
      isOneOf(after, "it")
    );
  if (isOneOf(token, "so"))
    return (
      isOneOf(after, `${OPENER} | <people> | <name> | <heads> | <place> | maybe | now`) ||
      (isOneOf(after, "this") && isOneOf(beyond, "time | year"))
    );
  if (isOneOf(token, "and")) {
    if (isOneOf(after, "my | our") && isOneOf(beyond, `<heads> | <number> | ${CHILDREN}`))
      return false;
    return (
      (isOneOf(after, OPENER) && !isOneOf(after, "then")) ||
      (isKind(after, "people") && isOneOf(beyond, `${AFTER_SUBJECT} | from | <place>`))
    );
  }
  if (isOneOf(token, "now")) return isOneOf(after, "starting | leaving | going | flying");
  if (isOneOf(token, "lets")) return !isOneOf(before, "ok | so | then | and | maybe");
  if (isOneOf(before, "not") && isOneOf(tokens[at - 2], "have | do | did | can | are"))
    return false;
  if (isOneOf(before, BOOKABLE) && isOneOf(after, "booked | bought | reserved")) return false;
  // "In Milan I want..." and "Today we must..." set the scene for what follows.
  if (at === 2 && isKind(before, "place") && isOneOf(tokens[0], "in | for")) return false;
  if (isKind(before, "date") && (at === 1 || isOneOf(tokens[at - 2], `${FULL_STOP} | , | on`)))
    return false;
  if (
    isKind(before, "ordinal", "date", "range") &&
    find(tokens.slice(at, at + 6), VERDICT)?.from === 0
  )
    return false;
  return isOneOf(token, "i | we | she | he") && !isOneOf(before, BEFORE_SUBJECT);
}

/** "On Friday, start late" and "start late, not before 11" are each one request. */
function joinsPhrase(tokens: Token[], at: number): boolean {
  const opens = at === 2 || isOneOf(tokens[at - 3], FULL_STOP);
  const isFronted = opens && contains(tokens.slice(at - 2, at), "(on | for) <date>");
  const isPlaced =
    opens && isOneOf(tokens[at - 2], "in | for") && valueIn(tokens[at - 1], "place")?.stop === true;
  const isBound = contains(
    tokens.slice(Math.max(0, at - 4), at + 4),
    "(later | late) .. , (not before | no earlier than)",
  );
  const isNaming =
    isKind(tokens[at + 1], "people", "name") &&
    contains(tokens.slice(Math.max(0, at - 2), at), "a (guest | friend)");
  return isNaming || isFronted || isPlaced || isBound;
}

function isBreak(tokens: Token[], at: number): boolean {
  if (isOneOf(tokens[at], ":") && isOneOf(tokens[at - 1], PREFACE)) return true;
  if (!isOneOf(tokens[at], ", | -") || joinsPhrase(tokens, at)) return false;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  const next = isOneOf(after, "and | then | or") ? tokens[at + 2] : after;
  const isList = isOneOf(before, LISTED) && before?.span?.kind === next?.span?.kind;
  // "From London, Rome in May": the second place isn't part of a list with the first.
  return (
    !isList ||
    (isOneOf(tokens[at - 2], "from | not") && !isKind(before, "time")) ||
    isOneOf(tokens[at + 2], "is | sounds | looks | has | was")
  );
}

/** Cuts a message into clauses: at punctuation, at "but", and where a new subject begins. */
export function splitClauses(tokens: Token[], context: ReadContext): Message {
  const message: Message = { context, tokens, clauses: [], findings: [], pending: [] };
  let sentence = 0;
  let current: Token[] = [];
  function close(questioning: boolean): void {
    if (current.length > 0)
      message.clauses.push(new Clause(message, current, sentence, questioning));
    current = [];
  }
  for (const [at, token] of tokens.entries()) {
    if (isOneOf(token, FULL_STOP)) {
      close(token.word === "?" || tokens[at + 1]?.word === "?");
      sentence++;
    } else if (isBreak(tokens, at)) close(false);
    else {
      if (opensClause(tokens, at)) close(false);
      current.push(token);
    }
  }
  close(false);
  return message;
}
