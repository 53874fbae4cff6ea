import type { Clause, Result, Rule } from "../clause.ts";
import { contains, type Match } from "../pattern.ts";
import { ADULTS, CHILDREN } from "../words/numbers.ts";
import { isEnquiry } from "./shared.ts";

const JOINING = "[is | are | will be] (coming [along] | joining [us] | tagging along)";
const LEAVING = "([has | have] (dropped | pulled) out | bailed | can not (come | make it))";
const TOTAL =
  "<heads> | we are [now | down to | up to] <number> | (makes | make) (it | that | us) <number>";

function takeAge(clause: Clause): number | undefined {
  return [clause, clause.next]
    .map((one) => one?.take("(she is | he is | aged | age | who is) <number> [years old] $"))
    .find(Boolean)
    ?.get("number");
}

/** A child whom "we" bring is one more, and not a name for someone already counted. */
function child(match: Match, clause: Clause): Result {
  const isOurs = match.has("old") || /^our (son|daughter)$/.test(match.tokens.at(-1)?.word ?? "");
  if (!isOurs || !clause.context.hasPlan || contains(clause.message.tokens, TOTAL)) return false;
  const age = match.get("number") ?? takeAge(clause);
  return { type: "party", size: 1, relative: true, ages: age ? [age] : undefined };
}

/** A new total in the same message says it better than a difference does. */
function change(match: Match, clause: Clause): Result {
  const others = clause.message.tokens.filter((token) => !match.tokens.includes(token));
  if (contains(others, TOTAL)) return [];
  if (clause.context.stops.length === 0 || isEnquiry(clause)) return false;
  if (match.has("bring | bringing")) clause.subject(match);
  const count = match.get("heads")?.count ?? match.get("number") ?? 1;
  const age = match.has(CHILDREN) && takeAge(clause);
  const size = match.has(`less | fewer | minus | lost | down | ${LEAVING}`) ? -count : count;
  return { type: "party", size, relative: true, ages: age ? [age] : undefined };
}

/** The party's size as a difference: "two more people", "we're bringing the baby". */
export const PARTY_CHANGE_RULES: Rule[] = [
  [
    `[add] (<number> (more | extra | less | fewer) | another | an extra) (${ADULTS} | ${CHILDREN}
      | friend | mate) [${JOINING}] | <number> more ${JOINING} | are <number> (more | fewer | less) $
      | (add | another | extra | minus | lost | bring | bringing) <heads> [${JOINING}]
      | one of us ${LEAVING} | <heads> (${LEAVING} | less | fewer | more | down | (is | are) (joining | coming with | coming along with) [us | me]
      | (is | are) coming [along] (too | as well))
      | (bring | bringing | taking) (the | our | my | a) (baby | toddler | kid | friend | mate)`,
    change,
  ],
  ["we (are bringing | will bring) (<people> | our <number> year old)", child],
];
