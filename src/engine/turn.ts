import { shortHash } from "../hash.ts";
import { checkAgainstBrief } from "../plan/check/index.ts";
import type { Brief } from "../trip/brief.ts";
import { localOf, utcDateOf } from "../trip/calendar.ts";
import { type Act, type Change, logged, unchanged, withTrip } from "../trip/change.ts";
import type { Provenance } from "../trip/fact.ts";
import type { OptionList } from "../trip/lists.ts";
import type { LogEntry } from "../trip/log.ts";
import type { Plan } from "../trip/plan.ts";
import { viewOf } from "../trip/stage.ts";
import { type Candidate, newTrip, type Trip } from "../trip/trip.ts";
import type { Chat } from "./chat.ts";
import { type ChatEvent, dmAddressOf, type Speaker, speakerOf } from "./events.ts";
import { withPerson } from "./members.ts";
import { type Button, type Message, messageOf, type Text } from "./messages.ts";
import type { Effect, Outcome, TurnState } from "./outcome.ts";
import { Person } from "./person.ts";
import type { Ports } from "./ports.ts";
import { emptyReply } from "./reply.ts";

/** One event being handled: what it started from, and what has come of it so far. */
export class Turn {
  readonly event: ChatEvent;
  readonly ports: Ports;
  readonly now: number;
  readonly speaker: Speaker | null;
  /** The trip as it was loaded, or a new one that is stored only if something changes it. */
  before: Trip;
  isNewTrip: boolean;
  /** Counts people's turns in this trip, from 1. */
  number: number;
  change: Change;
  chat: Chat;
  person: Person;

  readonly reply = emptyReply();
  readonly effects: Effect[] = [];
  readonly lists: OptionList[] = [];
  readonly signals: Outcome["signals"] = {};

  /** A plan was asked for, so whatever it lacks should be asked about. */
  wantsAPlan = false;
  /** The message stays out of the transcript, and out of what a model is shown later. */
  sensitive = false;
  /** Its edits are private facts, for their owner's record and not for the trip. */
  confiding = false;
  /** How many payments the message has told of so far. */
  expensesTold = 0;
  private ids = 0;

  constructor(event: ChatEvent, state: TurnState, ports: Ports) {
    this.event = event;
    this.ports = ports;
    this.now = state.now;
    this.speaker = speakerOf(event);
    this.chat = state.chat;
    this.person = state.person ?? Person.parse({});
    this.isNewTrip = state.trip === null;
    this.before = state.trip ?? this.blankTrip();
    this.change = unchanged(this.before);
    const counted = state.trip?.id === state.chat.currentTrip ? state.chat.turn : 0;
    this.number = Math.max(this.before.turn, counted) + (this.speaker ? 1 : 0);
  }

  get trip(): Trip {
    return this.change.trip;
  }

  /** The speaker's id; null for the bot's own events and for an anonymous admin. */
  get actor(): string | null {
    return this.speaker && !this.speaker.anonymous ? this.speaker.id : null;
  }

  /** The brief and plan that the speaker is looking at. */
  get view(): { brief: Brief; plan: Plan | null } {
    return viewOf(this.trip, this.actor);
  }

  /** The candidates that this turn has staged, anew or again. */
  get staged(): Candidate[] {
    const known = this.before.candidates.map(({ attempt }) => attempt);
    return this.trip.candidates.filter(({ attempt }) => !known.includes(attempt));
  }

  get inGroup(): boolean {
    return this.chat.address.kind === "group";
  }

  /** In a DM, about a group's trip: it may read that trip, and never writes to it. */
  get aside(): boolean {
    return !this.inGroup && this.trip.inGroup;
  }

  /** The group's own time zone, as far as we can tell. */
  get zone(): string {
    const { plan, brief } = this.trip;
    const there = plan?.days.find(({ date }) => date === this.today)?.zone;
    return there ?? this.speaker?.zone ?? brief.origin?.value.zone ?? "UTC";
  }

  get thread(): string | undefined {
    // What is passed on from a DM has no thread of its own, so it joins the open card's.
    if (this.event.type === "released") return this.before.candidates.at(-1)?.card.thread;
    return "thread" in this.event ? this.event.thread : undefined;
  }

  get text(): string {
    return this.event.type === "message" ? this.event.text : "";
  }

  get today(): string {
    return todayFor(this.trip, this.speaker, this.now);
  }

  get source(): Provenance {
    const message = this.event.type === "message" ? this.event.messageId : null;
    return { authority: "stated", by: this.actor, turn: this.number, message };
  }

  newId(): string {
    this.ids += 1;
    return shortHash(`${this.chat.id} ${this.event.id} ${this.ids}`);
  }

  /** A button's `ref`, which names the trip so that it works after the chat has moved on. */
  ref(id: string): string {
    return `${this.trip.id}.${id}`;
  }

  async act(): Promise<Act> {
    const rates = this.trip.plan ? (await this.ports.travel.rates()).value : {};
    return {
      source: this.source,
      now: this.now,
      today: this.today,
      localTime: localOf(this.now, this.zone).time,
      newId: () => this.newId(),
      shownIn: { chat: this.chat.id, thread: this.thread },
      breaches: (brief, plan) => checkAgainstBrief(brief, plan, rates),
    };
  }

  /** The decision log. What came before a trip was shared is for its author alone, in private. */
  async log(): Promise<LogEntry[]> {
    const entries = this.isNewTrip ? [] : await this.ports.archive.log(this.trip.id);
    return entries.filter(
      ({ turn, by }) => turn >= this.trip.sharedAtTurn || (!this.inGroup && by === this.actor),
    );
  }

  /** The newest such numbered list of an earlier turn. */
  async earlierList(wanted: (list: OptionList) => boolean): Promise<OptionList | undefined> {
    if (this.isNewTrip) return undefined;
    return (await this.ports.archive.lists(this.trip.id, wanted)).findLast(wanted);
  }

  /** Leaves the loaded trip as it is, and carries on with a new one. */
  beginTrip(): void {
    this.before = this.blankTrip();
    this.isNewTrip = true;
    this.number = 1;
    this.change = unchanged(this.before);
    this.chat = {
      ...this.chat,
      question: null,
      lastList: null,
      lastEcho: null,
      lastSight: undefined,
      speaksAbout: undefined,
    };
  }

  /** Changes what doesn't move the version, such as roles, votes and the ledger. */
  update(fields: Partial<Trip>): void {
    this.change = withTrip(this.change, fields);
  }

  /** Adds a line to the decision log. */
  note(summary: string): void {
    this.change = logged(this.change, "noted", summary, this);
  }

  savePerson(fields: Partial<Person>): void {
    if (!this.actor) return;
    this.person = { ...this.person, ...fields };
    this.effects.push({ type: "save-person", id: this.actor, fields });
  }

  say(...lines: Text[]): void {
    this.reply.lines.push(...messageOf(lines).lines);
  }

  sayAfterEcho(line: string): void {
    this.reply.afterEcho.push(line);
  }

  /** Says what was held back for the echo, whether or not there was one. */
  endEcho(): void {
    this.say(...this.reply.afterEcho.splice(0));
  }

  /** Says it as a paragraph of its own. */
  show(lines: Text[]): void {
    this.say(...(this.reply.lines.length > 0 ? [[], ...lines] : lines));
  }

  offer(...buttons: Button[]): void {
    this.reply.buttons.push(...buttons);
  }

  /** For the speaker alone: a toast or an ephemeral message. */
  whisper(text: string | null, buttons: Button[] = []): void {
    if (!this.speaker) return;
    const pressToken = this.event.type === "press" ? this.event.token : undefined;
    const message = text === null ? null : messageOf([text], buttons);

    const where = { pressToken, messageId: this.source.message ?? undefined, thread: this.thread };
    const outgoing = { kind: "whisper", person: this.speaker.id, message, ...where } as const;
    this.effects.push({ type: "send", outgoing });
  }

  /** A refusal: to whoever pressed, or in the reply to a message. */
  decline(text: string): void {
    if (this.event.type === "press") this.whisper(text);
    else this.say(text);
  }

  /** Edits the message with this key, or sends it if there is none yet. */
  rewrite({ key, thread }: { key: string; thread?: string }, message: Message): void {
    this.effects.push({ type: "send", outgoing: { kind: "message", key, message, thread } });
  }

  /** In that person's DM. */
  tell(person: string, message: Message): void {
    const outgoing = { kind: "message", key: this.newId(), message } as const;
    this.effects.push({ type: "send", outgoing, to: dmAddressOf(person) });
  }

  startTimer(at: number, name: string, ref: string): void {
    const event = { type: "timer", id: this.newId(), tripId: this.trip.id, name, ref } as const;
    this.effects.push({ type: "timer", at, event });
  }

  private blankTrip(): Trip {
    const id = shortHash(`${this.chat.id} ${this.event.id} trip`);
    const trip = newTrip(id, this.chat.id, this.inGroup, this.actor);
    return this.speaker ? withPerson(trip, this.speaker) : trip;
  }
}

/** The date where the travellers are during the trip, and where the speaker is before it. */
export function todayFor(trip: Trip | null, speaker: Speaker | null, now: number): string {
  const utc = utcDateOf(now);
  const zone = trip?.plan?.days.find(({ date }) => date === utc)?.zone ?? speaker?.zone;
  return zone ? localOf(now, zone).date : utc;
}
