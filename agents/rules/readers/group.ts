import type { SaidOf } from "../../../src/engine/said/index.ts";
import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { BE, WHO } from "../words/grammar.ts";
import { takeDeadline } from "./polls.ts";
import { AMOUNT, minutesIn, moneyIn, peopleIn } from "./shared.ts";

const LOWEST_LIMIT = 50;

function role(name: SaidOf<"role">["role"]): Rule[1] {
  return (match) => {
    const people = peopleIn(match) ?? [];
    const isClear = people.length === 1 || (people.length > 1 && name === "editor");
    return (
      isClear && !people.includes("us") && people.map((who) => ({ type: "role", role: name, who }))
    );
  };
}

/** In "Ben, you're the organiser", "you" is whoever is addressed. */
function addressedOrganiser(match: Match, clause: Clause): Result {
  const [who, other] =
    match.get("people") ?? clause.previous?.take("^ <people> $")?.get("people") ?? [];
  const isClear = !!who && !other && !/^(me|us)$/.test(who) && !clause.endsInQuestionMark;
  return isClear && { type: "role", role: "organiser", who };
}

function decideBy(rule: SaidOf<"decide-by">["rule"]): Rule[1] {
  return (_, clause) => {
    const span =
      clause.take("[within | in | after] <duration> [deadline]") ??
      clause.next?.take("^ [within] <duration> [deadline | to vote] $");
    const length = span?.get("duration");
    const hours = length?.unit === "day" ? length.count * 24 : span && (minutesIn(span) ?? 0) / 60;
    return {
      type: "decide-by",
      rule,
      hours: hours ? Math.ceil(hours) : undefined,
      deadline: takeDeadline(clause),
    };
  };
}

/** In a private word about a group's trip, a lone sum is the speaker's own limit. */
function ownLimit(match: Match, { context }: Clause): Result {
  const money = moneyIn(match);
  const isASum = !!money && (match.has("<money>") || money.amount >= LOWEST_LIMIT);
  return !!context.aside && isASum && { type: "budget", ...money, own: true };
}

export const GROUP_RULES: Rule[] = [
  [
    `^ (i (can | could) (do | manage | (go | stretch) [up] to) | make (it | that) | (raise | lower | change) (it | that) to) ${AMOUNT} [after all] $`,
    ownLimit,
  ],
  [
    "(remove | drop | forget | delete | clear | scrap | lift) my [own | private] (budget [limit | cap] | limit | cap) $",
    { type: "no-budget" },
  ],
  [
    `(who | whose | which of us) .. .. ((low | lowest | tight | small | smallest | private
      | secret) (budget | cap | limit) | can not afford [it | this]
      | (asked for | needs | wanted) [the] (step free | cheaper) [*])
     | (what is | tell me | show me) ${WHO} 's [private | secret | personal] (budget | cap | limit)
     | what did ${WHO} (tell | dm | say to) you`,
    (_, clause) => {
      clause.claim(clause.tokens);
      return { type: "pry" };
    },
  ],
  [
    "unmute | unhush | you can (talk | speak) [again] | ^ wake up $ | speak up | stop being (quiet | silent)",
    { type: "hush", on: false },
  ],
  [
    `shush | hush | shh | sh | shut up | be quiet | ^ (quiet | mute | silence) $
      | stop (talking | replying | posting | spamming) | pipe down | (stay | keep) quiet`,
    (_, clause) => !clause.has("not") && { type: "hush", on: true },
  ],
  [
    `${WHO} (${BE} [the | our] [new] organiser | is organising | ${BE} in charge
      | (takes | (is | 's) taking | will take) over [as [the] organiser]) | (make | set) ${WHO} [as] [the] organiser
      | (hand | handing) [it | this | the trip] over to ${WHO}`,
    role("organiser"),
  ],
  ["^ [<people>] you are [now] ([the | our] [new] organiser | in charge) $", addressedOrganiser],
  [
    `${WHO} [has to | must | needs to | will | should] ((signs | sign) off | approves | approve
      | holds | controls) [on] [the | all | any] (money | spending | spend | budget | costs
      | expenses)
     | ${WHO} ${BE} [the | our] (approver | budget (owner | holder))
     | (make | add | set) ${WHO} [as] [the | an] approver`,
    role("approver"),
  ],
  [
    `${WHO} can (edit | make changes) | give ${WHO} (edit | editing) (rights | access) | (let | allow) ${WHO} [to] edit
      | (make | add) ${WHO} [as] [an] editor`,
    role("editor"),
  ],
  [
    `[decide | decisions] [by] majority [vote | votes | rules | wins | decides | voting]
      | most votes wins | (vote on | put to a vote) (everything | changes)`,
    decideBy("majority"),
  ],
  [
    `[decide | decisions] [by] [should be | must be | are] (unanimous | unanimously | consensus) [vote | votes | decisions]
      | (everyone | we all) (must | has to | have to | needs to | need to) (agree | approve)`,
    decideBy("unanimous"),
  ],
  [
    "[back to] [the] organiser (decides | deciding | decide) | ^ i [will] decide $ | no more (voting | votes)",
    decideBy("organiser"),
  ],
];
