import { describe, expect, it } from "vitest";
import { activitiesOf, converse, itemsOf, journeysOf, shown, travellerOf } from "./support.ts";

const ana = (text, id) => ({ from: "ana", text, id });
const confirmed = (text) => [ana(text), { from: "ana", press: "confirm", id: "live" }];
const namesOf = ({ stops }) => stops.map(({ name }) => name);

describe("a first request", () => {
  it("counts the people that it names", async () => {
    const { at } = await converse([ana("me, niamh and tadhg want Rome 10-14 May", "asked")]);
    const { brief, candidates } = at("asked").trip;
    expect(brief.partySize).toBe(3);
    expect(candidates[0].brief.assumed).not.toContain("partySize");
  });

  it("keeps the country, and visits the must-see", async () => {
    const { at } = await converse([
      ana("Italy for 10 days from 3 July, must see Pompeii", "asked"),
    ]);
    const { brief, candidates } = at("asked").trip;
    expect(namesOf(brief)).toEqual(["Italy"]);
    expect(itemsOf(candidates[0].plan).map(({ name }) => name)).toContain("Pompeii");
  });

  it("puts no stop after the one that is to be last", async () => {
    const { at } = await converse([
      ana("begin in Vienna, finish in Budapest, and stop in Prague. 7 nights from 3 May", "asked"),
    ]);
    expect(namesOf(at("asked").trip.brief)).toEqual(["Vienna", "Prague", "Budapest"]);
  });

  it("holds on to alternative dates while other facts arrive", async () => {
    const { at } = await converse([
      ana("Istanbul, may 13-17 or 20-24"),
      ana("2 of us"),
      ana("the later one", "chosen"),
    ]);
    expect(at("chosen").trip.brief).toMatchObject({ start: "2027-05-20", partySize: 2 });
  });

  it("takes the whole of an answer after an unknown place", async () => {
    const { at } = await converse([
      ana("I want to go to Narnia next month"),
      ana("Barcelona for 4 nights from 3 June", "answered"),
    ]);
    expect(at("answered").trip.brief).toMatchObject({
      start: "2027-06-03",
      nights: 4,
      window: null,
    });
  });
});

describe("a confirmed trip", () => {
  it("says when a sight is planned, and changes nothing", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May"),
      ana("when am I seeing the colloseum again?", "asked"),
    ]);
    const { trip } = at("live");
    const visit = trip.plan.days.flatMap(activitiesOf).find(({ name }) => name === "Colosseum");
    expect(shown(at("asked"))).toContain(`${visit.start}–${visit.end}`);
    expect(at("asked").trip).toEqual(trip);
  });

  it("takes “it” for the sight that was just asked about", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May"),
      ana("is there a cooking class we could do?", "asked"),
      ana("add it on wednesday", "added"),
    ]);
    const [visit] = at("added").trip.brief.constraints;
    expect(visit).toMatchObject({ type: "visit", date: "2027-05-12" });
    expect(shown(at("asked"))).toContain(visit.sight.name);
  });

  it("keeps a new budget in the old one's currency", async () => {
    const { at } = await converse([
      ana("Rome 10-14 May, budget £2000"),
      ana("show prices in euros"),
      ana("change the budget to 1800", "changed"),
    ]);
    expect(at("changed").trip.brief.budget).toMatchObject({ amount: 1800, currency: "GBP" });
  });

  it("doesn't trade the train that was asked for against the budget", async () => {
    const { at } = await converse([
      ana("Paris for two, 12-14 Feb, from London by train, budget £600", "asked"),
    ]);
    const modes = at("asked")
      .trip.candidates.flatMap(({ plan }) => journeysOf(plan))
      .map(({ mode }) => mode);
    expect(modes.filter((mode) => mode !== "train")).toEqual([]);
    expect(at("asked").replies.at(-1).buttons.length).toBeGreaterThan(1);
  });

  it("warns when new dates leave one person's arrival outside the trip", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May, me and ben"),
      { from: "ben", text: "I arrive on the 12th" },
      ana("push everything back a week", "moved"),
    ]);
    expect(shown(at("moved"))).toMatch(/⚠️ ben .*12 May/);
  });

  it("grows by the nights that it is extended by", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May"),
      ana("extend by two days and go to Naples", "asked"),
    ]);
    const [{ brief }] = at("asked").trip.candidates;
    expect(brief.stops.map(({ nights }) => nights)).toEqual([4, 2]);
  });

  it("asks which end is meant by leaving late in the trip", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May"),
      ana("we have to leave on the 13th", "asked"),
      { from: "ana", press: "option-1", id: "home" },
    ]);
    expect(at("asked").trip.candidates).toEqual([]);
    expect(at("home").trip.candidates[0].brief).toMatchObject({ start: "2027-05-10", nights: 3 });
  });
});

describe("a booking", () => {
  it("for the flight home leads to the origin, not to the next stop", async () => {
    const { at } = await converse([
      ...confirmed("Rome and Florence 10-17 May from London"),
      ana("my flight home is on the 17th at 11am", "told"),
    ]);
    const home = journeysOf(at("told").trip.plan).at(-1);
    expect(home).toMatchObject({ way: "home", start: "11:00" });
  });

  it("is corrected in place, in its own currency", async () => {
    const { at } = await converse([
      ...confirmed("Rome 10-14 May from London, me, ben and cara"),
      ana("booked our hotel, 10th to 14th, 450 euros"),
      ana("the hotel was actually 520"),
      { from: "ben", text: "booked my flight from Paris on the 10th, 06:25, lands 10:10" },
      { from: "ben", text: "my flight got moved to 14:00, lands 17:45", id: "moved" },
    ]);
    const { brief, plan } = at("moved").trip;
    expect(brief.bookings).toMatchObject([
      { cost: { amount: 520, currency: "EUR" } },
      { kind: "transport" },
    ]);
    expect(journeysOf(plan).find(({ who }) => who?.join() === "ben").start).toBe("14:00");
    expect(travellerOf(at("moved"), "ben").origin.name).toBe("Paris");
  });

  it("outlasts a bare “cancel” of the request that clashed with it", async () => {
    const { at } = await converse([
      ...confirmed("Kyoto 3-8 April"),
      ana("I booked a ryokan in Kyoto for April 4-6, 60000 yen"),
      ana("move the trip to 12-15 July"),
      ana("cancel", "cancelled"),
    ]);
    expect(at("cancelled").trip).toMatchObject({
      candidates: [],
      brief: { bookings: [{ kind: "stay" }] },
    });
  });
});
