import type { SaidOf } from "../../../src/engine/said/index.ts";
import { type Clause, drafted, type Result, type Rule } from "../clause.ts";
import { lookUp, type Match, oneOf } from "../pattern.ts";
import { AT_MOST, ROUGHLY } from "../words/grammar.ts";
import { CURRENCIES } from "../words/numbers.ts";
import { LEG, STAY } from "../words/things.ts";
import { AMOUNT, isEnquiry, moneyIn } from "./shared.ts";

const CUE = `(budget | spend | afford | ${AT_MOST} | tops | limit | cap | ceiling | all in | total
  | to play with | only (have | got) | stretch)`;
const RAISE = "(raise | increase | bump | up | add | extra | another | more | stretch | boost)";
const LOWER = "(lower | reduce | cut | drop | decrease | trim | less | slash | knock)";
const WHOLE = `(total | in total | all in | overall | altogether | combined | between us
    | for (everything | everyone | both | all | the (lot | group | whole (trip | thing)
    | trip)) [of us])`;
const COVERING = `(including | with | excluding | includes) (${LEG} | ${STAY} | everything
  | food) [and (${LEG} | ${STAY} | food)] | (${LEG} | ${STAY}) included`;
/** "Flights are 300 each" says what they cost, not what to spend. */
const PRICE_REPORT = `(${STAY} | ${LEG} | tickets | ticket | entry | they | that) .. (is | are | was | were | 's
  | cost | costs) [${ROUGHLY}] ${AMOUNT}`;
/** A bare number below this is more likely a count than a budget. */
const SMALLEST_BUDGET = 20;

function takeScope(clause: Clause): Pick<SaidOf<"budget">, "per" | "each"> {
  const around =
    clause.next && !clause.next.has(AMOUNT) && clause.next.strayWords.length <= 2
      ? [clause, clause.next]
      : [clause];
  for (const one of around)
    one.take(`(not | rather than | instead of) (${WHOLE} | <per> | each | ${oneOf(CURRENCIES)})`);
  const rates = around.flatMap((one) => [one.value("per"), one.value("per")]);
  const isWhole = around.map((one) => one.take(WHOLE)).some(Boolean);
  for (const one of around) if (!one.has("excluding")) one.take(COVERING);
  if (clause.take("nightly")) rates.push("night");
  const per = rates.find((rate) => rate && rate !== "person") ?? rates.find(Boolean);
  const each = (per === "day" && rates.includes("person")) || undefined;
  if (isWhole) return { per: per ?? "trip", each };
  return {
    per:
      per ??
      (clause.has(`(hotels | rooms) ${AT_MOST} | cap (hotels | rooms)`) ? "night" : undefined),
    each,
  };
}

/** "Rome hotel under 130 a night". */
function takeLeadingStop(clause: Clause): string | undefined {
  return clause.find("^ <place>")?.get("place")?.stop ? clause.take("^ <place>")?.place : undefined;
}

function budget(match: Match, clause: Clause): Result {
  const money = moneyIn(match);
  const isMoney = match.has("<money>");
  const isCued =
    clause.has(CUE) ||
    clause.has(`${AMOUNT} <per>`) ||
    clause.previous?.has("^ budget $") ||
    (clause.has("(raise | lower | increase) it to <number> | make (it | that) <number> $") &&
      (money?.amount ?? 0) >= 200) ||
    (isMoney && clause.has(`${RAISE} | ${LOWER}`));
  if (
    !money ||
    isEnquiry(clause) ||
    (!isMoney && (!isCued || money.amount < SMALLEST_BUDGET || clause.has("<money>")))
  )
    return false;
  if (
    !isMoney &&
    clause.has("<number> (things | activities | km | miles | kg | years | year | star | degrees)")
  )
    return false;
  if (
    clause.has(`(food | activities | ${LEG}) budget`) ||
    (clause.has(`${STAY} budget`) && !clause.has("<per>"))
  )
    return false;
  if (clause.has(`${AMOUNT} [<per>] is [way] too`)) return false;
  if (clause.context.underWay && !clause.has("budget | spend | afford | <per>")) return false;
  if (clause.has(`${PRICE_REPORT} | paid | spent | owe | owes`) && !clause.has(CUE)) return false;
  // In "from 2000 to 3000" it is the second amount that counts.
  if (clause.find(`to ${AMOUNT}`) && clause.tokens[match.from - 1]?.word === "from") return [];
  const { per, each } = takeScope(clause);
  const isRelative = clause.has(
    `by ${AMOUNT} | ${AMOUNT} off | (extra | another | add) ${AMOUNT} | ${AMOUNT} (more | less | extra | cheaper)`,
  );
  const sign = isRelative && clause.has(`${LOWER} | cheaper | off`) ? -1 : 1;
  const own =
    clause.has(
      `my [own | personal] (budget | max | limit | cap) | i can [not] (spend | afford | do | pay | go)
        | for me $ | my share`,
    ) || undefined;
  const isRough = clause.has(`${ROUGHLY} ${AMOUNT} | ${AMOUNT} (ish | or so)`);
  for (const phrase of [
    `no ${STAY} (over | above | more than)`,
    "can not (afford | spend | do | go | pay) [more than | over | above]",
    AT_MOST,
    CUE,
    CUE,
    `${RAISE} | ${LOWER} | cheaper`,
    "ish | hard | strict | back | finance | off | my (share | own)",
    "only (have | got)",
  ])
    clause.take(phrase);
  if (per === "night") clause.take(`[for | on] [the] ${STAY}`);
  // What else the clause names may be what the money is for: "50 for the taxi".
  if (
    clause.find(`(for | on) [the | a | an | my] (${STAY} | ${LEG} | food | activities | dinner)`) ||
    (!isCued && clause.strayWords.length > 0 && !clause.has("<duration> | <place> | <heads>"))
  )
    return false;
  const [listed] = drafted(clause.message, "options");
  const place =
    per === "night"
      ? (takeLeadingStop(clause) ??
        clause.take("[in | for] <place> $ | (in | for) <place>")?.place ??
        listed?.place)
      : undefined;
  return {
    type: "budget",
    ...money,
    amount: sign * money.amount,
    per,
    each,
    place,
    relative: isRelative || undefined,
    own,
    soft: clause.soft() ?? (isRough || undefined),
  };
}

function cheaper(_: Match, clause: Clause): Result {
  if (clause.take("whichever | whatever")) return [];
  if (
    isEnquiry(clause) ||
    (clause.previous?.drafts.length === 0 && clause.previous.has("instead")) ||
    clause.has("<place> is | (it | that | which) is cheaper")
  )
    return false;
  const of = clause.take(STAY) ? "stay" : clause.take(LEG) ? "leg" : undefined;
  clause.take("version");
  return { type: "cheaper", of, place: of && clause.take("[in | to] <place>")?.place };
}

export const BUDGET_RULES: Rule[] = [
  [
    `(no | do not have a) (budget | (spending | price | budget) (limit | cap)) [anymore] $
      | (money | budget | cost | price) ([is] no object | is (no object | not (an issue | a problem | a concern)
      | unlimited | flexible) | does not matter)
      | (remove | drop | forget | scrap | ignore | lift) the budget [limit | cap] $
      | unlimited budget | sky is the limit`,
    { type: "no-budget" },
  ],
  ["<money>", budget],
  ["<number>", budget],
  [
    `[show] [prices | costs | budget | everything | it] (in | use | switch to
      | currency [is | to]) ${oneOf(CURRENCIES)}
      | ^ (euros | pounds | dollars | eur | gbp | usd) $`,
    (match, clause) => {
      clause.take(`not ${oneOf(CURRENCIES)}`);
      return { type: "currency", currency: lookUp(match.tokens, CURRENCIES) ?? "USD" };
    },
  ],
  [
    `cheaper | less (expensive | pricey) | (too | [a] bit | that is) (expensive | pricey | dear | steep) | too much money
      | more affordable | (cut | reduce | lower) [the] (cost | costs | price)
      | (bring | get) (it | the (cost | price | total)) down $ | save [some] money | spend less | (do | doing) (it | this) for less
      | can not afford (it | that | this) | ${AMOUNT} [<per>] is [way] too (much | high) | (is | are) over budget`,
    cheaper,
  ],
  [
    `on a (budget | shoestring) | (tight | low | small) budget
      | (budget | money) is (tight | low | small) | budget (trip | friendly | travel)
      | (keep it | something | somewhere) cheap | cheap (trip | holiday | and cheerful)
      | backpacking`,
    { type: "stay-wish", level: "budget" },
  ],
];
