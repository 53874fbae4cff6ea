import type { DaysRef } from "../../../src/engine/said/parts.ts";
import type { Pace } from "../../../src/trip/vocabulary.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import { contains, lookUp, type Match, oneOf } from "../pattern.ts";
import { typedText } from "../token.ts";
import { INTERESTS, PACE_CHANGES, PACES, SIGHT_KINDS, STAY, WISHES } from "../words/things.ts";
import { daysComplainedOf, isEnquiry, takeDays } from "./shared.ts";

const LIKING = `(add | like | likes | love | loves | enjoy | enjoys | into | interested in
  | keen on | [big] (fan | fans) [of] | lover | lovers | nerd | nerds | geek | geeks | big | adore | obsessed with | lots of | plenty of | loads of | more
  | focus on | mostly | mainly | all about | big on | interests [are] | want | wants | care [most] about | (are | is) (my | our) [main] (hobbies | interests | priorities))`;
const DISLIKING = `(no [more] | hate | hates | dislike | dislikes | avoid | skip | without | less
  | fewer | enough | [not] too many | sick of | tired of | bored of | can not stand | drop | remove | exclude | leave out | never been much for | not (include | add) | anything but
  | not [that | too | very | a] [big | huge] [like | want | enjoy | into | interested in | keen on
  | (fan | fans) of | care (for | about) | do | big on | (bothered | fussed) about])`;
/** These are far more often said in passing than as a taste. */
const EVERYDAY = `reading | writing | running | plays | shows | books | design | eating | coffee | drinks | photos
    | pizza | gym | film`;
const NOT_FOR_US = "((is | are) (boring | not (my | our) thing) | bore (me | us))";

function pace(table: Partial<Record<Pace, string>>, change: true | undefined): Rule {
  return [
    oneOf(table),
    (match, clause) => {
      const found = lookUp(match.tokens, table);
      if (
        !found ||
        clause.has("(<number> | <money>) [<per>] is") ||
        (change && clause.has("(not | nothing) too")) ||
        (isEnquiry(clause) && (!change || clause.has("^ is"))) ||
        clause.has(`(slow | faster) (train | trains | ferry) | ${STAY}`)
      )
        return false;
      clause.take("pace | schedule");
      const days =
        change || clause.context.hasPlan
          ? (takeDays(clause) ?? daysComplainedOf(clause))
          : undefined;
      clause.take("days");
      return { type: "pace", pace: found, change, days };
    },
  ];
}

export const PACE_RULES: Rule[] = [pace(PACE_CHANGES, true), pace(PACES, undefined)];

/** The nearest "like" or "hate" before a word; a bare item in a list shares the last one's. */
function isDisliked(match: Match, clause: Clause): boolean | undefined {
  if (clause.take(NOT_FOR_US)) return true;
  for (let from = match.from - 1; from >= 0; from--) {
    const lead = clause.tokens.slice(Math.max(0, from - 3), from + 1);
    const word = clause.tokens.slice(from, from + 1);
    if (
      !contains(word, `${LIKING} | ${DISLIKING} | of | on | in | about | many | stand | but | out`)
    )
      continue;
    if (contains(lead, DISLIKING)) return true;
    if (contains(lead, LIKING)) return false;
  }
  const { previous } = clause;
  const isBareItem =
    previous?.sentence === clause.sentence &&
    clause.tokens.every(
      (token) =>
        token.claimed || /^(or|and)$/.test(token.word) || contains([token], oneOf(INTERESTS)),
    );
  const last = isBareItem ? previous.drafts.at(-1) : undefined;
  const wasDisliked = last?.type === "avoid-kind" || (last?.type === "interest" && last.dislike);
  return wasDisliked && (clause.has("or") || !!clause.next?.has("or") || !previous?.has("no"))
    ? true
    : undefined;
}

/** In "no markets or churches in Florence" both are about Florence. */
function daysAvoided({ drafts }: Clause): DaysRef | undefined {
  return drafts.find((draft) => draft.type === "avoid-kind")?.days;
}

/** "Too many churches" asks for fewer, unless "take them out" follows. */
function wantsFewer(clause: Clause): true | undefined {
  const none = "(remove | drop | skip | cut | get rid of) them | take them (out | off) | ^ none $";
  const wantsNone = clause.message.clauses.map((one) => one.take(none)).some(Boolean);
  return (!wantsNone && clause.has("fewer | less | too many")) || undefined;
}

function taste(match: Match, clause: Clause): Result {
  const disliked = isDisliked(match, clause);
  const [kind, interest] = [lookUp(match.tokens, SIGHT_KINDS), lookUp(match.tokens, INTERESTS)];
  if (isEnquiry(clause) || clause.has("not mind | food budget")) return false;
  const [cue] = clause.takeAll(disliked ? DISLIKING : LIKING);
  // In "not sure about museums" the "not" belongs to a word that we don't know.
  const isDoubtful = clause.strayWords.some(
    (token) =>
      token.start > (cue?.tokens[0]?.start ?? 0) && token.start < (match.tokens[0]?.start ?? 0),
  );
  if (disliked && cue?.has("not") && isDoubtful) return false;
  const named =
    clause.subject(match) ?? clause.drafts.find((draft) => draft.type === "interest")?.who;
  const who = named?.includes("us") ? undefined : named;
  if (disliked && kind && (!who || who.includes("me") || !interest))
    return {
      type: "avoid-kind",
      kind,
      days: takeDays(clause) ?? daysAvoided(clause),
      fewer: wantsFewer(clause),
    };
  const others = clause.strayWords.filter((token) => !contains([token], oneOf(INTERESTS)));
  const isAlone = clause.message.tokens.length === 1;
  const isInPassing =
    disliked === undefined &&
    !cue &&
    (others.length > 1 ||
      clause.has("had | ate | was | were | looks | looked") ||
      (match.has(EVERYDAY) && (isAlone || others.length > 0 || clause.has("<people>"))));
  return (
    !!interest &&
    !isInPassing && { type: "interest", interest, who, dislike: disliked || undefined }
  );
}

export const TASTE_RULES: Rule[] = [
  [
    `(remove | drop | skip | cut | ditch | bin | scrap | lose | sack) [all | any] [of] the ${oneOf(SIGHT_KINDS)} | not [a] museum (person | people)
      | can not (do | face | take) (another museum | any more ${oneOf(SIGHT_KINDS)})`,
    (match, clause) => ({
      type: "avoid-kind",
      kind: lookUp(match.tokens, SIGHT_KINDS) ?? "museum",
      days: takeDays(clause),
    }),
  ],
  [
    `${STAY} with (a pool | parking | breakfast | a (gym | view | kitchen | balcony))`,
    (match) => ({ type: "wish", text: typedText(match.tokens) }),
  ],
  [
    WISHES,
    (match, clause) =>
      !clause.has("happy (birthday | anniversary)") && {
        type: "wish",
        text: typedText(match.tokens),
      },
  ],
  [`${oneOf(INTERESTS)} | ${oneOf(SIGHT_KINDS)}`, taste],
];
