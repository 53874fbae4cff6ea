import { type Clause, drafted, type Message, type Result, type Rule } from "../clause.ts";
import { contains, isOneOf, type Match } from "../pattern.ts";
import { isKind } from "../token.ts";
import { BE, ROUGHLY, UNSURE } from "../words/grammar.ts";
import { CHILDREN, COMPANIONS } from "../words/numbers.ts";
import { countsStays, isEnquiry } from "./shared.ts";

const NUMBERS = "<number> [[, | and] <number>] [[, | and] <number>] [[, | and] <number>]";
const AGES = `(aged | ages | age) ${NUMBERS} | ${NUMBERS} [(year | years) (old | olds) | yo]`;
const SEATS =
  "[bus | train | plane | flight | [premium] economy [class]] (tickets | ticket | seats | seat)";

function takeAges(clause: Clause): number[] | undefined {
  // A bare number is an age only straight after the children.
  const isGiven = clause.has(
    `(<heads> | ${CHILDREN}) [, | : | - | of | who are] <number> | aged | ages | age | old | olds | yo`,
  );
  const ages =
    (isGiven ? clause.take(AGES) : undefined) ??
    clause.next?.take(`^ (${AGES} | ${NUMBERS} [years]) $`);
  return ages?.all("number").filter(Number.isInteger);
}

/** Who else is counted beside "2 kids" or "3 friends": "me and my wife", "we", or the speaker. */
function takeCompany(match: Match, clause: Clause): number | undefined {
  const named = (
    clause.take("<people> (and | with | ,) [our | my | the]") ??
    (/friend|mates|colleague|kids|children/.test(match.tokens[0]?.word ?? "")
      ? clause.take("and <people> $")
      : undefined)
  )?.get("people");
  if (named) return named.includes("us") ? undefined : new Set([...named, "me"]).size;
  const isJoined =
    isOneOf(clause.tokens[match.from - 1], "with | my") &&
    COMPANIONS.test(match.tokens[0]?.word ?? "");
  const isSoleAdult = clause.message.clauses.some((one) => one.take("i am the only adult"));
  return isJoined || isSoleAdult ? 1 : 0;
}

function heads(match: Match, clause: Clause): Result {
  const count = match.get("heads");
  if (
    !count ||
    clause.has("<heads> (can not | are (vegetarian | vegan))") ||
    (clause.context.hasPlan && clause.has("<heads> (want | wants | like | would | need)"))
  )
    return false;
  // "3 of us from London and 2 from Paris" counts only some of the party.
  if (clause.has("<heads> .. from .. (<number> | <heads>) .. from")) return false;
  if (
    clause.has(
      `(bringing | bring | another | extra | add | minus | lost) <heads>
        | <heads> (dropped | have dropped | are joining)`,
    )
  )
    return false;
  const ages = count.children ? takeAges(clause) : undefined;
  const [earlier] = drafted(clause.message, "party");
  if (earlier) {
    const isPartOfIt =
      earlier.size > count.count &&
      (clause.has("including | of (them | which | whom)") ||
        clause.message.tokens.some(({ word }) => /^(family|party|group) of| of us$/.test(word)));
    const partsSoFar = clause.message.findings.some(
      (finding) =>
        finding.draft === earlier &&
        finding.tokens.some(({ word }) => /adult|grown|couple/.test(word)),
    );
    clause.take("including");
    Object.assign(earlier, {
      size: isPartOfIt && !partsSoFar ? earlier.size : earlier.size + count.count,
      ages: ages ?? earlier.ages,
    });
    return [];
  }
  const company = takeCompany(match, clause);
  const hasAdults = clause.message.tokens.some(
    ({ span }) => span?.kind === "heads" && !span.value.children,
  );
  // "With our 2 kids" doesn't say how many adults there are.
  if (company === undefined || (count.children && company === 0 && !hasAdults)) return false;
  const unsure = count.unsure || clause.has(`(${ROUGHLY} | ${UNSURE}) <heads>`) || undefined;
  return { type: "party", size: count.count + company, ages, unsure };
}

function size(match: Match, clause: Clause): Result {
  const count = match.all("number").at(-1);
  const isCount = count !== undefined && Number.isInteger(count) && count <= 500;
  const after = clause.tokens[match.to];
  const countsOther = after && !match.has(SEATS) && clause.strayWords.includes(after);
  if (
    !isCount ||
    countsOther ||
    (match.has("for") && countsStays(clause)) ||
    isEnquiry(clause) ||
    drafted(clause.message, "party").length > 0
  )
    return false;
  return { type: "party", size: count, unsure: match.all("number").length > 1 || undefined };
}

function household(match: Match, clause: Clause): Result {
  const people = match.get("people") ?? [];
  const relations = people.filter((name) => /^(my|our|the) /.test(name));
  const isOpening = !clause.context.hasPlan && drafted(clause.message, "party").length === 0;
  if (
    !isOpening ||
    relations.length === 0 ||
    !(people.includes("me") || match.has("with | take | taking"))
  )
    return false;
  if (
    clause.message.tokens.some(
      ({ word, span }) => span?.kind === "heads" || /^(kids|children)$/.test(word),
    )
  )
    return false;
  const count = people.reduce(
    (sum, name) => sum + (name.endsWith("parents") ? 2 : 1),
    people.includes("me") ? 0 : 1,
  );
  return { type: "party", size: count };
}

export const PARTY_RULES: Rule[] = [
  ["<heads>", heads],
  [
    `<number> ${SEATS} | (we | there) ${BE} [going to be | down to
      | up to] [${ROUGHLY}] <number> [or <number>]
      | (headcount | party size | group size) [is | to | of | :] <number>
      | so <number> (in total | total | altogether) $ | travelling (in | as) <number> | (for | x) <number> | (just | only) us <number>`,
    size,
  ],
  [
    "solo | (by | on) (myself | my own) | (just | only) me [going | now] $ | (travel | travelling | go | going) alone",
    { type: "party", size: 1 },
  ],
  [
    "(as | we are | for) a [retired | married | young] couple | both of us $ | couples trip | ^ couple $",
    (_, clause) =>
      drafted(clause.message, "party").length === 0 && {
        type: "party",
        size: clause.has("another couple") ? 4 : 2,
      },
  ],
  [
    "me and <number> ([other | others | more] $ | other *)",
    (match) => ({ type: "party", size: (match.get("number") ?? 0) + 1 }),
  ],
  [
    "so [now | that is | it is | we are | down to] <number> [now | total | in total] $",
    (match, clause) => {
      const [party] = drafted(clause.message, "party");
      if (party) party.size = match.get("number") ?? party.size;
      return !!party && [];
    },
  ],
  ["[with | take | taking] <people>", household],
  [
    `(a | an | our | my) (<number> year old | ${CHILDREN}) [<number>]`,
    (match, clause) => {
      const [party] = drafted(clause.message, "party");
      // After a count, "our 8 year old" may be one of those counted.
      const isExtra =
        match.has("a | an") ||
        (match.has("<number>") && !contains(clause.message.tokens, "<heads>"));
      if (!party || !isExtra) return false;
      Object.assign(party, {
        size: party.size + 1,
        ages: match.has("<number>")
          ? [...(party.ages ?? []), ...match.all("number")]
          : takeAges(clause),
      });
      return [];
    },
  ],
];

/** "We're both vegan" counts them in passing. */
export function readPair(message: Message): void {
  const finding = message.findings.find(({ clause }) => clause.has("we (are both | both)"));
  const isOpen = !message.context.hasPlan && drafted(message, "party").length === 0;
  if (finding && isOpen) message.findings.push({ ...finding, draft: { type: "party", size: 2 } });
}

/** "The kids are 6 and 9", said apart from the count. */
export function readLaterAges(message: Message): void {
  const [party] = drafted(message, "party");
  const counts = message.tokens.filter((token) => isKind(token, "heads"));
  for (const clause of message.clauses) {
    if (party) party.ages ??= clause.take(`^ [the] ${CHILDREN} ${NUMBERS} $`)?.all("number");
    if (party && clause.next?.has(`^ ${NUMBERS} $`) && clause.take(`${CHILDREN} $`))
      party.ages ??= takeAges(clause);
    if (party && clause.previous?.has("couple"))
      party.ages ??= clause.take("^ <number> and <number> $")?.all("number");
    if (party && !party.ages) {
      party.ages = clause
        .take(`(${CHILDREN} | they) are [aged] ${NUMBERS} | (aged | ages) ${NUMBERS}`)
        ?.all("number")
        .filter(Number.isInteger);
      const isOnlyAdults = /adults|grown/.test(counts.map(({ word }) => word).join());
      if (isOnlyAdults && counts.length === 1) party.size += party.ages?.length ?? 0;
    }
  }
  if (party?.ages && contains(message.tokens, "(just | only) me and them"))
    party.size = party.ages.length + 1;
}
