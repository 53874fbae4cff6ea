import { describe, expect, it } from "vitest";
import {
  activities,
  attemptChange,
  budget,
  change,
  conflictIn,
  dates,
  editTypes,
  first,
  from,
  itemsOf,
  journeysOf,
  must,
  notesOf,
  place,
  routeOf,
  sightsIn,
  to,
  world,
} from "./world.ts";

const by = (mode) => ({ type: "set-transport", mode });
const modesOf = (trip) => journeysOf(trip).map(({ mode }) => mode);
const sightsOf = (trip) => itemsOf(trip).flatMap(({ sightId }) => sightId ?? []);

describe("another transport", () => {
  it("takes over the ways there and home to a single stop", async () => {
    const driving = await first([
      ...to("Lisbon"),
      dates("2027-09-04", 4),
      from("Madrid"),
      by("car"),
    ]);
    expect(modesOf(driving)).toEqual(["car", "car"]);
    expect(modesOf(await change(driving, [by("train")]))).toEqual(["train", "train"]);
  });

  it("leaves no drive behind, and marks the journeys that it can't take", async () => {
    const driving = await first([
      ...to("Lisbon", "Porto"),
      dates("2027-09-04", 6),
      from("Madrid"),
      by("car"),
    ]);
    const after = await change(driving, [by("train")]);
    expect(modesOf(after)).not.toContain("car");
    expect(journeysOf(after)[0]).toMatchObject({ mode: "flight", insteadOf: "train" });
  });

  it("isn't missed across an ocean", async () => {
    const trip = await first([...to("Rome"), dates("2027-09-04", 3), from("Boston"), by("train")]);
    expect(notesOf(trip, "trade-off")).toEqual([]);
  });

  it("conflicts with a limit that rules it out", async () => {
    const trip = await first([...to("Prague", "Munich"), dates("2027-09-01", 4), by("train")]);
    const result = await attemptChange(trip, [must({ type: "longest-leg", minutes: 240 })]);
    expect(editTypes(conflictIn(result))).toEqual(["lift", "set-transport"]);
  });
});

describe("other dates", () => {
  it.each(["2027-05-09", "2027-05-11", "2027-05-17"])(
    "keep the greatest sights from %s",
    async (start) => {
      const trip = await first([...to("Prague", "Vienna"), dates("2027-05-10", 6), from("Dublin")]);
      const known = [...(await sightsIn("Prague", [])), ...(await sightsIn("Vienna", []))];
      const greatest = sightsOf(trip).filter((id) =>
        known.some((each) => each.id === id && each.rating === 5),
      );
      expect(greatest.length).toBeGreaterThan(3);
      expect(sightsOf(await change(trip, [dates(start, 6)]))).toEqual(
        expect.arrayContaining(greatest),
      );
    },
  );

  it("move a day trip off the day of arrival", async () => {
    const outing = ({ plan }) => plan.days.findIndex(({ theme }) => theme?.includes("Sintra"));
    const trip = await first([...to("Lisbon"), dates("2027-03-06", 4), from("Berlin")]);
    const after = await change(trip, [dates(trip.plan.days[outing(trip)].date, 4)]);
    expect(outing(after)).toBeGreaterThan(0);
  });
});

describe("a taste for beaches", () => {
  const beaches = { type: "add-interest", interest: "beaches" };

  it("leads a route through a country to the coast", async () => {
    const trip = await first([...to("Thailand"), dates("2027-02-06", 12), beaches]);
    expect(trip.plan.days.flatMap(activities).map(({ sightKind }) => sightKind)).toContain("beach");
  });

  it("gets a caution where there are none", async () => {
    const trip = await first([...to("Vienna"), dates("2027-05-04", 3), beaches]);
    expect(notesOf(trip, "caution")).toHaveLength(1);
  });
});

it("gives a new stop outside the atlas more than one night", async () => {
  const trip = await first([...to("Bangkok"), dates("2027-02-06", 7)]);
  const nights = Object.fromEntries(routeOf(await change(trip, to("Krabi"))));
  expect(nights.Krabi).toBeGreaterThan(1);
});

it("finds the same cheapest total whatever the current plan holds", async () => {
  const trip = await first([...to("Lisbon"), dates("2027-03-08", 4), from("Berlin")]);
  const raised = async (scope) =>
    conflictIn(await attemptChange(trip, [budget(400)], scope)).fixes[0].edits;
  const everyDay = trip.plan.days.map(({ date }) => date);
  expect(await raised()).toEqual(await raised({ kind: "trip", dates: everyDay }));
});

it("expects a nonstop flight from a hub to a large airport at a middling distance", () => {
  const legs = world.travel.estimateLegs(place("Sydney"), place("Bali"));
  expect(legs.map(({ changes }) => changes)).toContain(0);
});
