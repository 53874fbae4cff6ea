import type { ReadContext } from "../../../src/engine/reader.ts";
import { find, isOneOf } from "../pattern.ts";
import { isCapitalised, isKind, merged, type Token, valueIn } from "../token.ts";
import { isEnglish } from "../words/dictionary.ts";
import { GRAMMAR } from "../words/grammar.ts";
import { RELATIONS } from "../words/numbers.ts";
import { FIRST_NAMES } from "../words/spelling.ts";
import { rewrite, type SpanRule } from "./rewrite.ts";

const PERSONAL_VERB = "is | 's | has | just | said | says | wants | can | will | rang | texted";

function person(token: Token, name: string): Token {
  return { ...token, span: { kind: "people", value: [name] } };
}

/** A member called Will or May is meant only where the word can't be the ordinary one. */
function namesMember(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  if (!GRAMMAR.has(token.word) && !/^(april|june|august)$/.test(token.word)) return true;
  const isDated =
    isOneOf(before, "in | of | <number> | <ordinal>") || isKind(after, "number", "ordinal");
  return !isDated && isOneOf(after, "is | 's | can | wants | has | and | paid");
}

const RELATIVES: SpanRule[] = [
  [
    "mum | mom | dad | parents | son | daughter | hubby | grandma | grandad | partner | wife | husband | gf | bf",
    (match, { before, after, beyond }) =>
      (isOneOf(before, "take | taking | with | and | bring | bringing | for | me") ||
        (!isOneOf(before, "my | our | his | her | the | a") &&
          isOneOf(after, "and") &&
          isOneOf(beyond, "i | me"))) && {
        kind: "people",
        value: [`my ${match.tokens[0]?.word}`],
      },
  ],
  [
    `(my | our | his | her | the) ${RELATIONS}`,
    (match) => ({ kind: "people", value: [match.tokens.map((token) => token.word).join(" ")] }),
  ],
];

/** Marks each word that names someone: a member, a mention, a common first name, "me" or "us". */
export function markPeople(tokens: Token[], context: ReadContext): Token[] {
  const members = new Set(context.people.flatMap((name) => name.toLowerCase().split(/\s+/, 1)));
  const marked = tokens.flatMap((token, at): Token[] => {
    const { word, typed } = token;
    if (token.span || (word === "caravan" && typed.startsWith("@"))) return [token];
    if (typed === "US" && isOneOf(tokens[at - 1], "the")) return [token];
    if (/^(i|me|myself)$/.test(word)) return [person(token, context.forwardedFrom ?? "me")];
    if (/^(we|us)$/.test(word)) return [person(token, "us")];
    if (
      members.has(word) ? namesMember(token, tokens[at - 1], tokens[at + 1]) : /^@./.test(typed)
    ) {
      return [person(token, typed.replace("@", ""))];
    }
    const stem = word.slice(0, -1);
    if (!word.endsWith("s") || !members.has(stem) || isEnglish(word)) return [token];
    const end = token.end - 1;
    return [
      person({ ...token, word: stem, end, typed: typed.slice(0, -1) }, typed.slice(0, -1)),
      { word: "'s", typed: "s", start: end, end: token.end },
    ];
  });
  return rewrite(marked, RELATIVES);
}

const FULL_NAMES: SpanRule[] = [
  [
    "<people> (<people> | <name>)",
    (match) => {
      const [relation, name] = match.tokens;
      const isNamed = /^(my|our) /.test(relation?.word ?? "") && !isOneOf(name, "i | me | we | us");
      const isOne = !/^(my|our|the) /.test(name?.word ?? "");
      return isNamed && isOne && !!name && { kind: "people", value: [name.typed] };
    },
  ],
  ["<name> <name> [<name>]", (match) => ({ kind: "name", value: match.all("name").join(" ") })],
];

/** Marks what is left that can only be somebody's or somewhere's name. */
export function markNames(tokens: Token[]): Token[] {
  const marked = tokens.map((token, at): Token => {
    const { word, typed } = token;
    if (token.span || !/^\p{L}{2,}$/u.test(word) || GRAMMAR.has(word)) return token;
    const opensSentence = at === 0 || isOneOf(tokens[at - 1], ". | ! | ?");
    const isProper = !isEnglish(word) || (isCapitalised(token) && !opensSentence);
    if (isProper && FIRST_NAMES.has(word)) return person(token, typed);
    return isEnglish(word) ? token : { ...token, span: { kind: "name", value: typed } };
  });
  return rewrite(marked, FULL_NAMES);
}

/** How many tokens join one person to the next in a list, or -1 if the list ends here. */
function linkAfter(tokens: Token[], at: number): number {
  const link = find(tokens.slice(at + 1, at + 3), ", and | and [both] | ,");
  const length = link?.from === 0 ? link.to : 0;
  const [last, next, beyond] = [tokens[at], tokens[at + 1 + length], tokens[at + 2 + length]];
  if (!isKind(next, "people", "name") || isOneOf(next, "we | us") || isOneOf(last, "we | us"))
    return -1;
  if (isOneOf(last, "i") && !(link?.has("and") && next?.word.startsWith("my "))) return -1;
  // People put "me" first or last, so the unknown word of "wahey, me and Tom" is nobody.
  const opensList = !link?.has("and") && (length === 0 || isOneOf(beyond, "and | ,"));
  if (opensList && isKind(last, "name") && isOneOf(next, "me | i")) return -1;
  // "Me and Tom, Dan is out": a comma or a new "I" may begin a clause of its own.
  const opensClause = isOneOf(
    beyond,
    "is | 's | am | can | has | wants | will | too | from | <place>",
  );
  if (link?.has("^ , $") && !link.has("and") && opensClause) return -1;
  if (
    isOneOf(next, "i") &&
    (!link?.has("and") || link.from > 0 || isOneOf(last, "me") || isOneOf(beyond, "am"))
  )
    return -1;
  return length;
}

/** Unknown names are people's after "with", or before what only people do. */
function areSpokenOfAsPeople(tokens: Token[], from: number, to: number): boolean {
  const sequel = `[,] [they] [are | have | will] (coming | joining | join | come | said | want | wants
    | in $ | out $ | dropped out | can not)`;
  const isDoing = find(tokens.slice(to, to + 6), sequel)?.from === 0;
  return isDoing || isOneOf(tokens[from - 1], "with | invite | bringing");
}

/** "He" and "she" stand for the last one person who was named. */
export function resolvePronouns(tokens: Token[]): Token[] {
  let named: string | undefined;
  return tokens.map((token, at) => {
    if (named && isOneOf(token, "he | she")) return person(token, named);
    const isSubject = isKind(token, "name") && isOneOf(tokens[at + 1], PERSONAL_VERB);
    const [name, other] = isSubject ? [token.typed] : (valueIn(token, "people") ?? []);
    if (name && !other && !/^(me|us)$/.test(name)) named = name;
    return token;
  });
}

/** Joins "me, Priya and Dan" into one token. */
export function joinPeople(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const from = at;
    while (isKind(tokens[at], "people", "name") && linkAfter(tokens, at) >= 0)
      at += 1 + linkAfter(tokens, at);
    const list = tokens.slice(from, at + 1);
    const isOfPeople =
      list.some((token) => isKind(token, "people")) || areSpokenOfAsPeople(tokens, from, at + 1);
    if (list.length === 1 || !isOfPeople) joined.push(...list);
    else {
      const names = list.flatMap(
        (token) => valueIn(token, "people") ?? valueIn(token, "name")?.split(" ") ?? [],
      );
      joined.push(merged(list, { kind: "people", value: names }));
    }
  }
  return joined;
}
