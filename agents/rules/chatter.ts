import type { Clause, Message } from "./clause.ts";
import { isKind, valueIn } from "./token.ts";

/** Reasons, moods and asides that people give beside a request. */
const ASIDES = `new job | [this] (looks | is | sounds) (exhausting | tiring) | (neither | none) of us (is | are) interested | if (that | it) helps [you] [*] | plot twist | [just] being (upfront | honest) | i beg | [<people>] [just] (rang | texted | called | messaged)
  | (it is | that is) (cheaper | quicker | faster | easier) | work <date> | work around it | been there done that
  | [<people> have] (done | seen) it (twice | before | already) | same (number of nights | nights | length) | (way | much | far | a lot | loads) (cheaper | nicer | better | easier)
  | [too] (pricey | expensive | far | noisy | crowded | touristy) | boring | overrated
  | [so] (excited | tired | broke | skint | freezing | jealous | gutted | hungover | shattered)
  | knackered | exhausted | overslept | long story | my bad | oof | got a (bonus | raise | pay rise) | not quite | none of (these | those) | correction | my mistake | typo | no offence
  | (work | family | money) (stuff | thing | reasons) | work | something came up | fingers crossed
  | [been | seen it | done it] (before | already) | been there | last minute | sadly | unfortunately
  | not (feeling it | fussed | bothered | (my | our) thing | worth it) | can not decide | come on | not what (i | we) (want | wanted) | liked it (better | more) before  | worse | not (early risers | morning people)
  | (queue | queues | line) (is | are) * | changed (my | our) (mind | minds) | on reflection
  | <people> (added | invited) <people>
  | keep (in mind | that in mind) | heads up | just so you know | for the record | if that is ok
  | (no | none) (thanks | please) | whatever happens | no matter what | not sure yet`;

function isChatter(clause: Clause): boolean {
  if (clause.drafts.length > 0) return false;
  if (clause.has("^ (<people> | <heads>) have [already] been [there | before] $")) return true;
  const holdsValue = clause.rest.some((token) => token.span && !isKind(token, "name", "people"));
  const isReason = clause.next?.has("^ so") && clause.next.drafts.length > 0;
  const namesANewPlace = clause.rest.some((token) => valueIn(token, "place")?.stop === false);
  if (namesANewPlace) return false;
  if (clause.has("^ (because | since | as i | as we)") && !clause.has("<money> | <heads>"))
    return true;
  if (isReason && (!clause.has("want | need | can (we | you)") || clause.has("work"))) return true;
  return !holdsValue && clause.has(`^ (${ASIDES}) $`);
}

/** Beside something that was read, a reason needs no apology. */
export function passOverChatter(message: Message): void {
  if (message.findings.length === 0) return;
  for (const clause of message.clauses.filter(isChatter)) clause.claim(clause.tokens);
}
