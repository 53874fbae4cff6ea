import type { SaidOf } from "../../said/index.ts";
import type { Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";

function hello(readsAll: boolean, turn: Turn): void {
  if (turn.chat.greeted) return;
  turn.chat = { ...turn.chat, greeted: true };
  const slack = turn.chat.address.platform === "slack";
  turn.say(
    `Hello, I'm Caravan! 🧭 I plan trips. ${slack ? "Mention me or use /trip" : "Start with /trip, or reply to one of my messages"}, like “/trip a weekend in Lisbon in May”.`,
    readsAll
      ? "I can see the chat, but I act only on what's addressed to me, and keep none of the rest."
      : "I see only commands, replies to me and my buttons, and none of your other messages.",
  );
}

function hush({ on }: SaidOf<"hush">, turn: Turn): void {
  const { chat, event } = turn;
  turn.chat = { ...chat, hushed: on, threads: on ? [] : chat.threads };
  if (on && event.type === "message") {
    turn.effects.push({ type: "send", outgoing: { kind: "reaction", messageId: event.messageId } });
  } else turn.say("I'm back. 🙂");
}

/** The trip stays manageable: whoever next decides something takes it over. */
function farewell(person: string, turn: Turn): void {
  const { chat, trip } = turn;
  turn.chat = { ...chat, members: chat.members.filter(({ id }) => id !== person) };
  if (turn.isNewTrip) return;
  const { organiser, approver, editors } = trip.roles;
  const name = trip.people[person];
  turn.update({
    roles: {
      ...trip.roles,
      organiser: organiser === person ? null : organiser,
      approver: approver === person ? null : approver,
      editors: editors.filter((id) => id !== person),
    },
    departed: [...trip.departed, person],
  });
  if (organiser !== person) return;
  turn.note(`saw that ${name} left the chat`);
  turn.say(
    `${name} was organising this trip. Whoever confirms the next change takes over, or say “I'll organise”.`,
  );
}

export const presence: Skill = {
  // Being addressed again ends a hush.
  screen: (request, turn) => {
    if (turn.chat.hushed) turn.chat = { ...turn.chat, hushed: false };
    return request;
  },
  last: { hush },
  async happened(event, turn): Promise<void> {
    if (event.type === "joined") hello(event.readsAll, turn);
    if (event.type !== "left") return;
    farewell(event.person, turn);
    const record = await turn.ports.archive.person(event.person);
    const groupTrips = record?.groupTrips.filter(
      ({ id }) => !turn.chat.trips.some((trip) => trip.id === id),
    );
    if (groupTrips)
      turn.effects.push({ type: "save-person", id: event.person, fields: { groupTrips } });
  },
};
