import { sum } from "../../../collections.ts";
import { currencyOf } from "../../../trip/apply/budget.ts";
import { headcountOf } from "../../../trip/brief.ts";
import { subjectOf } from "../../../trip/constraints.ts";
import { describeEdits } from "../../../trip/describe-edits.ts";
import type { Edit, EditOf } from "../../../trip/edits.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { convert } from "../../../trip/money.ts";
import { isBudgetEdit } from "../../../trip/roles.ts";
import { titleOf } from "../../../trip/trip.ts";
import { submitEdits } from "../../converse.ts";
import type { ChatEvent } from "../../events.ts";
import { isGroundable } from "../../grounding/index.ts";
import type { Secret } from "../../person.ts";
import { ask } from "../../questions.ts";
import { priceIn } from "../../replies/plan.ts";
import type { Said } from "../../said/index.ts";
import type { Press, Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";
import {
  type Checking,
  clashWith,
  describeSecret,
  releaseButton,
  unattributed,
} from "./secrets.ts";
import { checkingFor, checkNewPlan } from "./watch.ts";

const SMALL_GROUP = 4;
const CAN_BE_HIDDEN: Edit["type"][] = ["require", "set-budget", "clear-budget", "update-traveller"];

/** What can be asked in a DM about a group's trip. Anything that would change it belongs in the group. */
const IN_PRIVATE = new Set<Said["type"]>([
  "show",
  "why",
  "export",
  "book",
  "passport",
  "visa",
  "forget",
  "remember",
  "pleasantry",
  "feedback",
  "pry",
  "private",
  "options",
  "cheaper",
  "switch-trip",
  "bare",
]);

function inGroup(request: Request, turn: Turn): Request {
  if (!request.said.some(({ type }) => type === "private")) return request;
  turn.sensitive = true;
  turn.say("Everyone here can read that, so I haven't noted it. Tell me in private instead.");
  turn.offer({
    action: "private",
    ref: turn.trip.id,
    label: "🔒 Tell me privately",
    opensPrivate: true,
  });
  return { said: [], edits: [] };
}

function capOf({ person, trip }: Turn): EditOf<"set-budget"> | undefined {
  return person.secrets
    .flatMap(({ tripId, edit }) => (tripId === trip.id && edit.type === "set-budget" ? edit : []))
    .at(0);
}

/** Once someone has a private limit, a new figure is that limit unless they say it is the trip's. */
function revisesCap({ type }: Said, turn: Turn): boolean {
  const isTheTrips = /\b(we|our|trip|total)\b|(?<!\bmy (own )?)\bbudget/i.test(turn.text);
  const isAboutMoney = type === "budget" || type === "no-budget";
  return isAboutMoney && turn.text !== "" && !isTheTrips && capOf(turn) !== undefined;
}

function screen(request: Request, turn: Turn): Request {
  if (turn.inGroup) return inGroup(request, turn);
  turn.confiding ||=
    turn.aside || request.said.some((said) => said.type === "private" || revisesCap(said, turn));
  if (!turn.confiding) return request;
  turn.sensitive = true;
  const said = request.said.filter(
    (each) => isGroundable(each) || IN_PRIVATE.has(each.type) || !turn.aside,
  );
  const told = said.some(isGroundable) || request.edits.length > 0;
  if (said.length < request.said.length && !told)
    turn.say("That would change the group's trip, so say it there.");
  else if (said.length > 0 && said.every(({ type }) => type === "private") && !told) {
    const text = `This is just between us. Tell me a budget limit, an access need or a surprise for ${titleOf(turn.trip)}.`;
    if (turn.aside) turn.say(text);
    else ask(turn, { text, asked: "choice", answers: [] });
  }
  return { ...request, said };
}

function topicOf(edit: Edit): string {
  if (edit.type === "require" || edit.type === "lift") return subjectOf(edit.rule);
  return isBudgetEdit(edit) ? "budget" : describeEdits([edit]);
}

/** Takes back private facts, and returns the edits that took none back. */
function takeBack(edits: Edit[], turn: Turn): Edit[] {
  const undoes = (edit: Edit, { tripId, edit: told }: Secret): boolean =>
    (edit.type === "clear-budget" || edit.type === "lift") &&
    tripId === turn.trip.id &&
    topicOf(edit) === topicOf(told);
  const { secrets } = turn.person;
  const gone = secrets.filter((secret) => edits.some((edit) => undoes(edit, secret)));
  if (gone.length > 0) {
    turn.savePerson({ secrets: secrets.filter((secret) => !gone.includes(secret)) });
    turn.say(`🔒 Forgotten: ${gone.map(describeSecret).join(" · ")}.`);
  } else if (edits.some(({ type }) => type === "clear-budget"))
    turn.say("You have no private limit for this trip.");
  return edits.filter(
    (edit) => edit.type !== "clear-budget" && !gone.some((secret) => undoes(edit, secret)),
  );
}

/** A private word is kept in its owner's record, and the trip never hears of it. */
async function vet(edits: Edit[], turn: Turn): Promise<Edit[]> {
  if (!turn.confiding || !turn.actor) return edits;
  // "A surprise weekend in Paris", in someone's own DM, is the trip itself.
  const open = turn.aside ? [] : edits.filter(({ type }) => !CAN_BE_HIDDEN.includes(type));
  if (turn.isNewTrip && open.length > 0) return edits;
  if (turn.isNewTrip && edits.length > 0) {
    turn.say(
      "I don't know which trip that's for. Say hello to me in its group, and then tell me again here.",
    );
    return open;
  }
  const hidden = edits.filter((edit) => !open.includes(edit));
  await keep(takeBack(hidden, turn), turn.actor, turn);
  return open;
}

async function keep(edits: Edit[], actor: string, turn: Turn): Promise<void> {
  const { trip } = turn;
  const own =
    capOf(turn)?.currency ??
    trip.brief.travellers.find(({ id }) => id === actor)?.origin?.value.currency;
  const secrets = edits
    .filter((edit) => describeEdits([edit]))
    .map(
      (edit): Secret => ({
        id: turn.newId(),
        tripId: trip.id,
        edit:
          edit.type === "set-budget"
            ? { ...edit, currency: edit.currency ?? own ?? currencyOf(turn.view.brief) }
            : edit,
      }),
    );
  if (secrets.length === 0) return;
  const superseded = (old: Secret): boolean =>
    old.tripId === trip.id && secrets.some(({ edit }) => topicOf(edit) === topicOf(old.edit));
  const kept = [...turn.person.secrets.filter((old) => !superseded(old)), ...secrets];
  if (kept.length > LIMITS.requirements) {
    turn.say(
      `I can keep up to ${LIMITS.requirements} private notes for you. Say “forget me” to clear them.`,
    );
    return;
  }
  const checking = await checkingFor(actor, turn);
  const clashes = secrets.map((secret) => (checking && clashWith(secret, checking)) ?? undefined);
  turn.savePerson({
    secrets: kept.map((secret) =>
      secrets.includes(secret) ? { ...secret, told: clashes[secrets.indexOf(secret)] } : secret,
    ),
  });
  turn.say(
    `🔒 Just between us: ${secrets.map(describeSecret).join(" · ")}.`,
    ...clashes.filter((text) => text !== undefined),
  );
  if (checking) sayOwnTotal(kept, checking, turn);
  if (trip.inGroup) offerRelease(secrets, turn);
}

function sayOwnTotal(secrets: Secret[], { plan, rates }: Checking, turn: Turn): void {
  const costs = secrets
    .filter(({ tripId }) => tripId === turn.trip.id)
    .flatMap(
      ({ edit }) => (edit.type === "require" && "cost" in edit.rule && edit.rule.cost) || [],
    );
  const extra = sum(costs.map((cost) => convert(cost, plan.currency, rates).minor));
  if (extra <= 0) return;
  const total = priceIn(plan, plan.total + extra);
  turn.say(`With your surprises the trip comes to about ${total}. Only you see that.`);
}

function offerRelease(secrets: Secret[], turn: Turn): void {
  const small =
    headcountOf(turn.trip.brief) <= SMALL_GROUP
      ? " In a group this small, people may guess who asked."
      : "";
  turn.say(
    `I'll check every plan against it and tell only you. It won't shape the plan unless you pass it on.${small}`,
  );
  turn.offer(...secrets.map(releaseButton));
}

function passOn({ target, action }: Press, turn: Turn): void {
  const secret = turn.person.secrets.find(
    ({ id, tripId }) => id === target && tripId === turn.trip.id,
  );
  const edit = secret && (action === "release" ? unattributed(secret.edit) : secret.edit);
  if (!edit || !turn.speaker || !turn.aside) {
    turn.whisper("That's no longer here.");
    return;
  }
  // One id for the secret, so that pressing twice asks once.
  const event: ChatEvent = {
    type: "released",
    id: `released-${secret.id}`,
    tripId: turn.trip.id,
    edits: [edit],
    ...(action !== "release" && { from: turn.speaker }),
  };
  turn.effects.push({ type: "post", to: turn.trip.home, event });
  if (action !== "release")
    turn.savePerson({ secrets: turn.person.secrets.filter((each) => each !== secret) });
  turn.say(
    action === "release"
      ? "Done. I've asked for it, with no name and no reason."
      : "Done. I've told the group.",
  );
}

export const confidences: Skill = {
  screen,
  vet,
  last: {
    pry: (_said, turn) =>
      turn.say("I never say whether anyone has told me anything in private, or what."),
  },
  shows: {
    memory: (_said, turn) => {
      const { secrets } = turn.person;
      if (!turn.inGroup && secrets.length > 0)
        turn.say(`🔒 Kept private: ${secrets.map(describeSecret).join(" · ")}.`);
    },
  },
  presses: { release: passOn, "tell-group": passOn },
  async happened(event, turn): Promise<void> {
    if (event.type === "released") await submitEdits(event.edits, turn);
  },
  afterwards: checkNewPlan,
};
