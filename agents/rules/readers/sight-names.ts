import { alike } from "../../../src/engine/words.ts";
import type { Clause } from "../clause.ts";
import { contains, oneOf } from "../pattern.ts";
import { isKind, type Token, valueIn } from "../token.ts";
import { isFiller, TRIP_TALK } from "../words/grammar.ts";
import { INTERESTS, LEG, MODES, SIGHT_KINDS, SIGHT_NOUNS, STAY } from "../words/things.ts";

const NOT_A_SIGHT = `${STAY} | ${LEG} | car | origin | destination | airport | budget | dates
  | date | arrival | departure | start | everything | plan | itinerary | days | nights | time
  | order | route | draft | proposal | weekend | money | cities | activity | rest | experiences | rule | idea | limit | stop | cost | ${oneOf(MODES)}`;

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function isPlanned(phrase: Token[], clause: Clause): boolean {
  const planned = [
    ...clause.context.sights,
    ...(clause.context.list?.of === "sight" ? clause.context.list.names : []),
  ];
  const words = planned.flatMap((name) => plain(name).split(/[^\p{L}\d]+/u));
  const isListed = (part: string, token: Token): boolean =>
    isKind(token, "name") ? words.some((word) => alike(part, word)) : words.includes(part);
  const telling = phrase.filter((token) => !isFiller(token));
  return (
    telling.length > 0 &&
    telling.every((token) =>
      plain(token.word)
        .split(" ")
        .every((part) => isListed(part, token)),
    )
  );
}

/** The first run of these words that names a sight in the plan, and not merely a stop. */
export function plannedIn(tokens: Token[], clause: Clause): Token[] | undefined {
  return tokens
    .flatMap((_, from) => [4, 3, 2, 1].map((length) => tokens.slice(from, from + length)))
    .filter((phrase) => phrase.length > 1 || !valueIn(phrase[0], "place")?.stop)
    .find((phrase) => !phrase.some(isFiller) && isPlanned(phrase, clause));
}

/** How sure it is that a phrase names a sight: "the castle" surely, "pasteis" perhaps, "Porto" not. */
export function sightIn(
  phrase: Token[] | undefined,
  clause: Clause,
): "sure" | "perhaps" | undefined {
  const telling = phrase?.filter((token) => !isFiller(token) || token.word === "tour") ?? [];
  const [only, second] = telling;
  if (phrase && contains(phrase, "^ [the] (<ordinal> | last) (thing | activity | sight) $"))
    return clause.context.hasPlan ? "sure" : undefined;
  if (!phrase || !only) return undefined;
  const place = second ? undefined : valueIn(only, "place");
  if (place) {
    if (place.stop) return undefined;
    if (place.inTown) return "sure";
    return isPlanned(phrase, clause) ||
      (place.remote && clause.context.stops.length > 0 && !clause.has("instead"))
      ? "sure"
      : undefined;
  }
  if (telling.every((token) => isKind(token, "place"))) return undefined;
  if (contains(phrase, `^ the ${oneOf(SIGHT_KINDS)} $`) && !contains(phrase, SIGHT_NOUNS))
    return undefined;
  if (
    contains(
      phrase,
      `^ [some | more | less | fewer | lots of] (${oneOf(INTERESTS)} | ${oneOf(SIGHT_KINDS)}) $`,
    ) &&
    !contains(phrase, "the | a")
  )
    return undefined;
  if (contains(phrase, SIGHT_NOUNS) || isPlanned(phrase, clause)) return "sure";
  if (isKind(only, "place"))
    return !valueIn(only, "place")?.stop && contains(phrase, oneOf(SIGHT_KINDS))
      ? "sure"
      : undefined;
  return contains(phrase, NOT_A_SIGHT) || telling.every(({ word }) => TRIP_TALK.has(word))
    ? undefined
    : "perhaps";
}

export function isNamed(phrase: Token[]): boolean {
  return phrase.some((token) => isKind(token, "name", "place") || /^\p{Lu}/u.test(token.typed));
}
