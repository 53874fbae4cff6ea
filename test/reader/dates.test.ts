import { describe } from "vitest";
import { asking, FRESH, PLANNED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("on a new trip", () => {
  reads(FRESH, [
    ["a weekend in Nice", "length{nights:2} go{place:Nice}"],
    ["5 days in Narnia from Xyzzy", "length{nights:4} go{place:Narnia} origin{place:Xyzzy}"],
    ["june 5-9 2 adults", "dates{start:{month:6 day:5} end:{month:6 day:9}} party{size:2}"],
    ["11 to 13 September", "dates{start:{month:9 day:11} end:{month:9 day:13}}"],
    ["the weekend of May 14", "weekend{of:{month:5 day:14}}"],
    ["5/6", "dates{start:{month:6 day:5 eitherOrder}}"],
    [
      "may 13-17 or 20-24",
      "date-options{ranges:[{start:{month:5 day:13} end:{month:5 day:17}},{start:{month:5 day:20} end:{month:5 day:24}}]}",
    ],
    ["any time except june", "period{month:6 except}"],
    ["8.-18.9.", "dates{start:{month:9 day:8} end:{month:9 day:18}}"],
    ["the first week of May", "period{month:5 week:1}"],
    ["5 nights, actually 6", "length{nights:6}"],
    ["next weekend in amsterdam", "weekend{of:{weekday:sat week:next}} go{place:amsterdam}"],
    ["tomorrow", "dates{start:{daysFromToday:1}}"],
    ["mid june", "period{month:6 part:mid}"],
    ["summer 2027", "period{year:2027 season:summer}"],
    [
      "a fortnight in greece in late august",
      "length{nights:13} go{place:greece} period{month:8 part:late}",
    ],
    ["a weekend in Nice", "length{nights:2} go{place:Nice}"],
    ["what about a week in sicily?", "length{nights:6} go{place:sicily}"],
    ["we have about 10 days", "length{nights:9}"],
    ["not in august", "period{month:8 except}"],
    ["leaving the 3rd, back the 9th", "dates{start:{day:3} end:{day:9}}"],
    ["arrive 12 may leave 16 may", "dates{start:{month:5 day:12} end:{month:5 day:16}}"],
    ["Oct 3rd for a week", "dates{start:{month:10 day:3}} length{nights:6}"],
    [
      "Could you put together a 6-night itinerary for Vienna and Budapest? We arrive on 9 September.",
      "length{nights:6} go{place:Vienna} go{place:Budapest} dates{start:{month:9 day:9}}",
    ],
    [
      "fly LHR to BCN on the 3rd of april",
      "dates{start:{month:4 day:3}} origin{place:LHR} go{place:BCN}",
    ],
    ["between the 4th and the 9th of june", "dates{start:{month:6 day:4} end:{month:6 day:9}}"],
    ["4 days, not 5", "length{nights:3}"],
    ["june doesn't work", "period{month:6 except}"],
    ["christmas in new york", "period{month:12 part:late} go{place:new york}"],
    ["this friday to monday", "dates{start:{weekday:fri week:this} end:{weekday:mon}}"],
    ["in 3 weeks", "dates{start:{daysFromToday:21}}"],
    ["march 3", "dates{start:{month:3 day:3}}"],
    [
      "two weeks across vietnam and cambodia starting 1st feb",
      "length{nights:13} go{place:vietnam} go{place:cambodia} dates{start:{month:2 day:1}}",
    ],
    [
      "Going to Chile on Feb 10, coming back Feb 24",
      "dates{start:{month:2 day:10} end:{month:2 day:24}} go{place:Chile}",
    ],
    [
      "we land in tokyo on april 3rd and fly home from osaka on the 14th",
      "dates{start:{month:4 day:3} end:{day:14}} go{place:tokyo} go{place:osaka position:last}",
    ],
    ["we have 5 days and 1000 euros", "length{nights:4} budget{amount:1000 currency:EUR}"],
  ]);
});

describe("with a plan", () => {
  reads(PLANNED, [
    ["actually push my arrival to wednesday the 10th", "dates{start:{day:10 weekday:wed}}"],
    ["push everything back a week", "shift-dates{days:7}"],
    ["can we change the dates to 20-24 may", "dates{start:{month:5 day:20} end:{month:5 day:24}}"],
    ["make it 5 nights", "length{nights:5}"],
    ["can we leave a day earlier", "shift-dates{days:-1}"],
    ["come back on the 18th instead", "dates{end:{day:18}}"],
    ["stay until the 20th", "dates{end:{day:20}}"],
    ["start on the 14th instead", "dates{start:{day:14}}"],
    ["move the trip to june", "period{month:6}"],
    ["shift it a week later", "shift-dates{days:7}"],
    ["lets do 6 nights", "length{nights:6}"],
    ["scratch that, 5 nights", "length{nights:5}"],
    ["we leave on the 12th not the 13th", "dates{start:{day:12} leaving}"],
    ["make it 13 to 18 may", "dates{start:{month:5 day:13} end:{month:5 day:18}}"],
    ["can we go a week earlier", "shift-dates{days:-7}"],
    ["postpone to september", "period{month:9}"],
  ]);
});

describe("asked for the length", () => {
  reads(asking("length"), [["about a week", "length{nights:6}"]]);
});
