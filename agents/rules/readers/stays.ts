import { type Clause, type Draft, drafted, type Result, type Rule } from "../clause.ts";
import { contains, lookUp, type Match, oneOf } from "../pattern.ts";
import { isKind, valueIn } from "../token.ts";
import { PRICE_LEVELS, STAY, STAY_TAGS } from "../words/things.ts";
import { isEnquiry } from "./shared.ts";
import { isPlanned } from "./sight-names.ts";

function stayPlace(clause: Clause): string | undefined {
  const named =
    clause.context.stops.length > 0
      ? clause.take(`(in | for) <place> | <place> ${STAY}`)?.place
      : undefined;
  return (
    named ??
    drafted(clause.message, "options").at(-1)?.place ??
    clause.drafts.find((draft) => draft.type === "stay-wish")?.place
  );
}

function isAboutStay(clause: Clause): boolean {
  const isListed = drafted(clause.message, "options", "choose").some(({ of }) => of === "stay");
  return isListed || clause.has(`${STAY} | stay | staying | sleep | area | neighbourhood`);
}

function stayWish(
  clause: Clause,
  wish: Omit<Extract<Draft, { type: "stay-wish" }>, "type">,
): Result {
  if (isEnquiry(clause) && clause.drafts.length === 0) return false;
  if (contains(clause.message.tokens, "the last thing")) return false;
  if (clause.drafts.some(({ type }) => type === "drop-sight") && !clause.has(STAY)) return false;
  const place = stayPlace(clause);
  clause.take("not a hotel");
  const isSearch =
    clause.has("(find | show) .. (something | somewhere | one)") &&
    !clause.drafts.some(({ type }) => type === "options");
  clause.takeAll(
    "more | hotel | hotels | room | rooms | accommodation | area | neighbourhood | to sleep | everybody",
  );
  const draft: Draft = { type: "stay-wish", ...wish, place, soft: clause.soft() };
  return isSearch && clause.context.stops.length > 0
    ? [draft, { type: "options", of: "stay", place }]
    : draft;
}

/** A named part of town, or a sight, whatever other meaning its words have: "Central Park". */
function isLocality({ phrases: [phrase = []] }: Match, clause: Clause): boolean {
  const places = phrase.flatMap((token) => valueIn(token, "place") ?? []);
  if (places.length > 0) return places.every(({ inTown }) => inTown);
  return (
    !contains(phrase, STAY) &&
    (isPlanned(phrase, clause) || phrase.some((token) => isKind(token, "name")))
  );
}

export const STAY_RULES: Rule[] = [
  [
    `upgrade [the | our | my] ${STAY} | better ${STAY}`,
    (_, clause) => stayWish(clause, { level: "high" }),
  ],
  [
    "no (hostels | hostel | dorms) | nothing [too] fancy | not too fancy",
    (_, clause) => stayWish(clause, { level: "mid" }),
  ],
  [
    `[our | my | their] (own | separate | single | private | individual) (room | rooms)
      | (a | one) room (each | <per>) | no sharing [rooms]`,
    (_, clause) => stayWish(clause, { ownRooms: true }),
  ],
  [
    "[within] walking distance (of | to | from) *",
    (match, clause) => !match.has("centre") && stayWish(clause, { near: match.phrase() }),
  ],
  [
    "(near | (close | closer | next) to) * | stay in *",
    (match, clause) =>
      clause.context.stops.length > 0 &&
      isLocality(match, clause) &&
      isAboutStay(clause) &&
      stayWish(clause, { near: match.phrase() }),
  ],
  [
    oneOf(STAY_TAGS),
    (match, clause) => {
      const isPlain = match.has(
        "quiet | quieter | peaceful | lively | family | kid | child | beach | coast | lake",
      );
      return (
        (isAboutStay(clause) ||
          !isPlain ||
          match.has("near | close | closer") ||
          clause.has(
            "somewhere (quiet | quieter | lively | livelier) | something (quieter | closer)",
          )) &&
        stayWish(clause, { tag: lookUp(match.tokens, STAY_TAGS) })
      );
    },
  ],
  [
    `${oneOf(PRICE_LEVELS)} | budget ${STAY}`,
    (match, clause) =>
      (isAboutStay(clause) ||
        match.has("luxury | star | mid | midrange | nothing") ||
        clause.rest.length === 0) &&
      stayWish(clause, { level: lookUp(match.tokens, PRICE_LEVELS) ?? "budget" }),
  ],
  [
    "(near | (close | closer | next) to) *",
    (match, clause) =>
      (isAboutStay(clause) || clause.has("be (near | close)")) &&
      stayWish(clause, { near: match.phrase() }),
  ],
];
