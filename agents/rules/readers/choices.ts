import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { LEG, STAY } from "../words/things.ts";
import { AMOUNT, isEnquiry } from "./shared.ts";
import { DROP } from "./sights.ts";

const SIGHT = "(sight | attraction | activity)";
const LISTED = `(one | option | choice | suggestion | place | ${SIGHT} | ${STAY} | ${LEG})`;
const SHOWN = `[that] you (showed | mentioned | suggested | listed | found | sent | gave) [me | us] [earlier
    | before]`;
const PICKING = `(go with | go for | go back to | take | pick | choose | book | do | prefer | like | want | use
    | stay at | switch to)`;
const LIKED = `((looks | sounds | is | seems) (great | good | perfect | fine | nice | lovely | best | amazing)
    | works)`;
function listKind(clause: Clause): SaidOf<"choose">["of"] {
  if (clause.has(STAY)) return "stay";
  if (clause.has(SIGHT)) return "sight";
  return clause.has(LEG) ? "leg" : undefined;
}

function choose(
  clause: Clause,
  choice: Pick<SaidOf<"choose">, "option" | "name" | "cheapest" | "price" | "place">,
): Result {
  const asking =
    !!clause.take(
      "tell me [more] about | more [info | information | detail] (about | on) | details (on | of | for) | how much | what about",
    ) || isEnquiry(clause);
  const of = listKind(clause);
  for (const phrase of [SHOWN, PICKING, LIKED, "add | include"]) clause.take(phrase);
  // "The second hotel is too far out" is about an option, and doesn't choose it.
  if (
    !asking &&
    clause.strayWords.length > 0 &&
    clause.has("is | looks | seems | sounds | has | hate | dislike")
  )
    return false;
  if (asking) clause.claim(clause.strayWords);
  clause.next?.take(`^ [lets] ${PICKING} (that | this) [one] $ | ^ it is [only] ${AMOUNT} $`);
  return {
    type: "choose",
    ...choice,
    of,
    place: choice.place ?? clause.take("[in | for | to] <place>")?.place,
    asking: asking || undefined,
  };
}

function byPosition(match: Match, clause: Clause): Result {
  const { list, question } = clause.context;
  const nights = question?.asked === "length" && !match.has("option") && match.get("number");
  if (nights && !match.has("<ordinal> | last | cheapest")) return { type: "length", nights };
  // "The first sight" may be the first of a day, unless it is one that was shown.
  if (match.has(SIGHT) && !clause.has(SHOWN) && (list?.of !== "sight" || clause.has("<date>")))
    return false;
  const isOfList =
    match.has(`${STAY} | ${LEG} | ${SIGHT} | option`) || list !== null || question !== null;
  if (!isOfList || clause.has("drop | remove | skip | cancel | move")) return false;
  if (match.has("cheapest | cheap | cheaper")) return choose(clause, { cheapest: true });
  const edge = match.has("top | former | earlier") ? 1 : undefined;
  const position = match.has("last | latter | later") ? -1 : edge;
  const option = match.get("ordinal") ?? position ?? match.get("number");
  return Number.isInteger(option) && choose(clause, { option });
}

/** "Alba" for "Hotel Alba" in the newest list. */
export function readListedName(clause: Clause): void {
  const { list } = clause.context;
  if (
    !list ||
    list.of === "sight" ||
    clause.has(`booked | not | ${DROP} | move | see | visit | climb | stayed | last time`)
  )
    return;
  const hits = list.names.flatMap((name) => {
    const words = name.toLowerCase().split(/[^\p{L}\d]+/u);
    const tokens = clause.tokens.filter(
      (token) => !token.claimed && token.word.split(" ").every((word) => words.includes(word)),
    );
    const telling = tokens.filter(
      (token) =>
        clause.rest.includes(token) &&
        (list.of === "destination" || token.span?.kind !== "place") &&
        !/^(hotel|hostel)$/.test(token.word),
    );
    return telling.length > 0 ? [{ name, tokens, telling }] : [];
  });
  const [hit, rival] = hits.sort((a, b) => b.telling.length - a.telling.length);
  if (!hit || list.of !== "stay" || rival?.telling.length === hit.telling.length) return;
  if (
    hit.telling.every((token) => !token.span) &&
    !clause.has(`${PICKING} | ${LIKED} | one`) &&
    clause.rest.length > hit.tokens.length
  )
    return;
  clause.attempt(() => {
    clause.claim(hit.tokens);
    clause.take("one (near | by | in)");
    return choose(clause, { name: hit.name });
  });
}

export const CHOICE_RULES: Rule[] = [
  [
    `[the] (<ordinal> | last | top | cheapest) ${LISTED} | the (cheap | cheaper) one | whichever is cheapest
      | (option | number | # | hotel | choice) [#] <number>
      | ^ [${PICKING}] (the (<ordinal> | last | former | latter) | [the] cheapest [of (them | those | (the | those) <number>)]) $
      | ^ ${PICKING} <number> $ | ^ <number> ${LIKED} $`,
    byPosition,
  ],
  [
    `^ [${PICKING}] <date> $`,
    (match, clause) => {
      if (!match.has(PICKING) && clause.message.tokens.length > 2) return false;
      const { day = 0, month, weekday } = match.get("date") ?? {};
      const isListed =
        day > 0 && day <= (clause.context.list?.names.length ?? 0) && !clause.context.question;
      return isListed && !month && !weekday && choose(clause, { option: day });
    },
  ],
  [
    "the (earlier | later) (one | ones | dates)",
    (match, clause) => clause.context.question?.asked === "choice" && byPosition(match, clause),
  ],
  [
    `the middle ${LISTED}`,
    (_, clause) => clause.context.list?.names.length === 3 && choose(clause, { option: 2 }),
  ],
  [
    "^ <number> please $",
    (match, clause) =>
      clause.message.clauses.length > 1 &&
      clause.context.list !== null &&
      !clause.context.question &&
      byPosition(match, clause),
  ],
  [
    `the ${AMOUNT} [<per>] ${LISTED} | the one (for | at) ${AMOUNT}`,
    (match, clause) => {
      const price = match.get("money")?.amount ?? Math.max(...match.all("number"));
      return price > (clause.context.list?.names.length ?? price) && choose(clause, { price });
    },
  ],
  ["^ <ordinal> $", (match, clause) => clause.tokens.length <= 2 && byPosition(match, clause)],
  [
    `(the | that | <place>) (${STAY} | ${LEG}) [(in | to) <place>] (${LIKED} | ${SHOWN})
      | ^ [lets] book (the | that) [<part> | direct] (${STAY} | ${LEG}) [(in | to) <place>] $`,
    (match, clause) => !clause.has("(need | have) to") && choose(clause, { place: match.place }),
  ],
  [
    `(${PICKING} | what about | about) [the] (hotel | casa | hostel | villa) (<name> | <place>
      | <people>) | ^ (hotel | casa) <name> $`,
    (match, clause) =>
      choose(clause, {
        name: match.tokens
          .slice(-2)
          .map(({ typed }) => typed)
          .join(" "),
      }),
  ],
];
