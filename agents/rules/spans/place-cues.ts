import type { Gazetteer, PlaceMatch } from "../../../src/engine/travel.ts";
import type { Place } from "../../../src/trip/place.ts";
import { find, isOneOf } from "../pattern.ts";
import { isCapitalised, isKind, type Token, typedText } from "../token.ts";
import { isEnglish } from "../words/dictionary.ts";
import { ADJUNCTS, GRAMMAR, isFiller } from "../words/grammar.ts";
import { FIRST_NAMES } from "../words/spelling.ts";

/** A place this well known needs no "in" or "to" before it. */
const KNOWN = 0.45;
export const FAMOUS = 0.7;
const COUNTRY = 0.94;
const CUE = `in | to | from | visit | visiting | via | leaving | then | add | skip | drop | do | of | about
    | for`;
const BEFORE_INFINITIVE =
  "want | wants | like | love | need | have | how | happy | be | is | not | fair | easier";
const JOINER = "and | , | then | or | to | - | /";
const OBJECT = "it | the | this | that | a | an | my | our | up | by | with | me | us | <money>";
/** Only a person does these things, even one called Victoria or Sofia. */
const PERSONAL =
  "wants | says | said | loves | likes | hates | paid | arrives | can not | is (coming | joining)";
export interface Scene {
  tokens: Token[];
  gazetteer: Gazetteer;
  stops: Place[];
  /** The places that the message has named so far. */
  named: Place[];
  /** We have just asked where to go. */
  isAsked: boolean;
}

export function lookUpPlace(scene: Scene, tokens: Token[], typos = false): PlaceMatch | undefined {
  return scene.gazetteer.find(typedText(tokens), { near: scene.stops, typos })[0];
}

function isCued({ tokens }: Scene, from: number): boolean {
  const [earlier, before] = [tokens[from - 2], tokens[from - 1]];
  if (before?.word === "to" && isOneOf(earlier, BEFORE_INFINITIVE)) return false;
  return isOneOf(before, CUE) && !isOneOf(earlier, "interested");
}

function isPlainPlace(scene: Scene, token: Token | undefined): boolean {
  if (!token || token.span || isEnglish(token.word)) return isKind(token, "place");
  return (lookUpPlace(scene, [token])?.fame ?? 0) >= KNOWN;
}

/** "Nice", "split" and "turkey" are places only where a place would stand. */
function standsAsPlace(scene: Scene, from: number, to: number, fame: number): boolean {
  const { tokens } = scene;
  const [first, after] = [tokens[from], tokens[to]];
  const describesNext =
    after &&
    !after.span &&
    !GRAMMAR.has(after.word) &&
    !ADJUNCTS.has(after.word) &&
    !isOneOf(after, "trip | leaving | going");
  if (!first || (isOneOf(after, OBJECT) && !isOneOf(after, "with | by") && !isCapitalised(first)))
    return false;
  const isProper = isCapitalised(first) && from > 0 && !isOneOf(tokens[from - 1], ". | ! | ?");
  if (isProper && (fame >= FAMOUS || isOneOf(tokens[from - 1], "in | to | from")))
    return fame >= KNOWN || !describesNext;
  if (fame < KNOWN || (describesNext && !isPlainPlace(scene, after))) return false;
  if (isCued(scene, from) || isKind(tokens[from - 1], "duration")) return true;
  if (
    isOneOf(after, "in") &&
    !isOneOf(tokens[from - 1], "is | be | so | very | really | somewhere") &&
    isPlainPlace(scene, tokens[to + 1])
  )
    return true;
  if (isOneOf(tokens[from - 1], JOINER) && isPlainPlace(scene, tokens[from - 2])) return true;
  if (isOneOf(after, JOINER) && after?.word !== "," && isPlainPlace(scene, tokens[to + 1]))
    return true;
  if (isOneOf(tokens[from - 1], "is | be | sounds | looks | so | very | really | a | somewhere"))
    return false;
  const next = isOneOf(after, "in | for | from") ? tokens[to + 1] : after;
  if (isKind(next, "duration", "period", "range", "date") || isOneOf(next, "instead | trip"))
    return true;
  const isAlone = tokens.every(
    (token, at) => at === from || isOneOf(token, "? | ! | . | please | maybe"),
  );
  return isAlone && (scene.isAsked || fame > COUNTRY || (isCapitalised(first) && !isFiller(first)));
}

/** "With Ximena and Bao" names people, though a town shares the name of one. */
function isAmongCompanions({ tokens }: Scene, from: number): boolean {
  const opener = tokens
    .slice(0, from)
    .findLast((token) => token.span || (isEnglish(token.word) && !isOneOf(token, "and")));
  return isOneOf(opener, "with") || (isOneOf(opener, "me") && isOneOf(tokens[from - 1], "and"));
}

export function isMeant(scene: Scene, from: number, to: number, found: PlaceMatch): boolean {
  const words = scene.tokens.slice(from, to).filter(({ word }, at) => at > 0 || word !== "the");
  const [first] = words;
  if (!first) return false;
  if (
    isOneOf(scene.tokens[from - 1], "air") ||
    isOneOf(scene.tokens[to], "air | airways | airlines")
  )
    return false;
  const isStop = scene.stops.some(({ name }) => name === found.place.name);
  if (!isStop && find(scene.tokens.slice(to, to + 2), PERSONAL)?.from === 0 && !isCued(scene, from))
    return false;
  if (words.every(({ word }) => isEnglish(word))) {
    if (words.length > 1)
      return (
        isStop ||
        found.fame >= FAMOUS ||
        (!words.every(isFiller) && isOneOf(scene.tokens[from - 1], CUE))
      );
    // "Split, Croatia".
    if (first.typed === "US" || (found.fame >= KNOWN && qualifiedEnd(scene, from, to) > to))
      return true;
    if (isFiller(first) && first.word !== "nice") return false;
    // Many short words are also airport codes.
    if (found.via === "alias" && first.word.length <= 3) {
      return isOneOf(scene.tokens[from - 1], "from | to | of | leaving") && found.fame >= FAMOUS;
    }
    return standsAsPlace(scene, from, to, isStop ? 1 : found.fame);
  }
  if (words.length === 1 && FIRST_NAMES.has(first.word)) return isStop;
  if (!isStop && found.fame < FAMOUS && isAmongCompanions(scene, from)) return false;
  return (
    isStop ||
    found.fame >= KNOWN ||
    words.length > 1 ||
    isOneOf(scene.tokens[from - 1], "in | to | from | add")
  );
}

/** Where "Athens, Georgia" or "portland or" ends, if what follows the name qualifies it. */
export function qualifiedEnd(scene: Scene, from: number, to: number): number {
  const { tokens } = scene;
  const start = isOneOf(tokens[to], ", | in") ? to + 1 : to;
  for (const end of [start + 2, start + 1]) {
    const qualifier = tokens.slice(start, end);
    const [first] = qualifier;
    if (!first || end > tokens.length || qualifier.some(({ typed }) => !/^\p{L}+$/u.test(typed)))
      continue;
    const isShouted = first.typed.length === 2 && first.typed === first.typed.toUpperCase();
    const isOregon =
      first.word === "or" &&
      start > to &&
      (!tokens[end] || isOneOf(tokens[end], "to | on | from | ."));
    if (isFiller(first) && first.word !== "new" && !(isShouted && start > to) && !isOregon)
      continue;
    if (first.span && !isShouted) continue;
    const name = `${typedText(tokens.slice(from, to))}, ${isOregon ? "OR" : typedText(qualifier)}`;
    if (scene.gazetteer.find(name, { typos: false }).length > 0) return end;
  }
  return to;
}
