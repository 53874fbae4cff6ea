import type {
  Interest,
  LegMode,
  Pace,
  PriceLevel,
  SightKind,
  StayTag,
} from "../../../src/trip/vocabulary.ts";

export const INTERESTS: Record<Interest, string> = {
  architecture: "architecture | [old] buildings | churches | cathedrals | design",
  art: `[modern | street | contemporary] art [museums | galleries] | arts | galleries | museums
    | paintings | arty`,
  beaches:
    "beaches | beach [time | days] | swimming | seaside | sunbathing | snorkelling | surfing",
  comedy: "comedy | stand up",
  cooking: "cooking [classes] | baking | cookery",
  dancing: "dancing | dance | salsa | tango | flamenco",
  fitness: "fitness | gym | running | yoga | cycling | working out",
  food: `[street | local] food [markets] | [big] (foodie | foodies) | eating [out] | (want | love | like | there) to eat $ | restaurants
    | cuisine | seafood
    | wine [tasting] | wineries | vineyards | tapas | sushi | ramen | gastronomy | pasta | pizza
    | cafes | coffee | bbq | barbecue`,
  gardening: "gardening | [botanical] gardens | plants | flowers",
  hiking: "hiking | hikes | hike | trekking | [long] walks | trails | hikers",
  history: `history [buffs | buff] | (historic | historical) [sites | sights] | ruins | castles | culture
      | cultural | temples | heritage | archaeology`,
  movies: "movies | films | film | cinema",
  music: "[live | classical] music | concerts | gigs | jazz | opera | fado",
  nature: `nature | outdoors | outdoorsy | wildlife | [national] parks | mountains | scenery | lakes
      | countryside | animals`,
  nightlife: `nightlife | night life | bars | clubs | clubbing | partying | pubs | drinks | drinking
      | cocktails | and going out $ | [one] (night | nights) out`,
  photography: "photography | photos | taking (pictures | photos)",
  reading: "reading | books | bookshops | bookstores | libraries | literature",
  shopping: "shopping | shops | markets | fashion | boutiques",
  sports: "sports | sport | football | soccer | rugby | baseball | basketball | golf",
  technology: "technology | tech | science | gadgets | gaming",
  tennis: "tennis",
  theatre: "theatre | musicals | plays | [broadway | west end] shows | ballet",
  writing: "writing | poetry",
};

/** Kinds of sight, as people rule them out. */
export const SIGHT_KINDS: Partial<Record<SightKind, string>> = {
  museum: "museums",
  gallery: "[art] galleries",
  monument: "monuments | statues",
  castle: "castles",
  palace: "palaces",
  church: "churches | cathedrals",
  temple: "temples | shrines",
  mosque: "mosques",
  ruins: "ruins",
  viewpoint: "viewpoints | heights",
  park: "parks",
  garden: "gardens",
  beach: "beaches",
  hike: "hikes",
  market: "markets",
  shop: "shops | malls",
  library: "libraries",
  zoo: "zoos | aquariums",
  "theme-park": "(theme | amusement) parks",
  spa: "spas",
  boat: "boats | boat (trips | tours | rides) | cruises",
  tour: "[guided | walking | bus] tours",
  class: "classes | workshops",
  tasting: "[wine] tastings",
  show: "shows",
  nightlife: "clubs | nightclubs | bars",
  excursion: "excursions | day trips",
};

/** A phrase with one of these in it names a sight. */
export const SIGHT_NOUNS = `(museum | gallery | castle | palace | church | cathedral | basilica
  | temple
  | shrine | mosque | tower | monastery | abbey | park | garden | gardens | beach | hike | market
  | zoo
  | aquarium | spa | boat | cruise | tour | class | tasting | show | concert | viewpoint | bridge
  | square
  | ruins | fort | tram | walk | canyon | cave | caves | falls | waterfall | stadium | match
  | festival)`;

export const MODES: Record<LegMode, string> = {
  train: "train | trains | rail | railway | interrail | eurostar | shinkansen | amtrak",
  flight: "plane | planes | air | flight | flights | fly | flying",
  car: `[rental | hire | rented] (car | cars) | car (rental | hire) | drive | driving | road trip
    | roadtrip`,
  bus: "bus | buses | busses | coach | coaches",
  ferry: "ferry | ferries",
};

export const STAY = `(hotel | hotels | hostel | hostels | apartment | apartments | flat | airbnb
  | airbnbs
  | accommodation | lodging | guesthouse | ryokan | riad | cabin | cottage | chalet | lodge | condo | villa | b&b | bnb | room | rooms | stays | beds
  | (place | places | somewhere) to (stay | sleep))`;
export const LEG = `(flight | flights | train | trains | bus | buses | coach | ferry | ferries | plane | transport
    | fares)`;

export const AIRLINES =
  "(ryanair | easyjet | vueling | wizz | lufthansa | klm | airways | airlines)";

export const STAY_TAGS: Record<StayTag, string> = {
  central: `central | centrally [located] | downtown | (in | near | (close | closer) to) the [city
      | town] centre | city centre`,
  walkable: "walkable | [within] walking distance",
  quiet: "quiet | quieter | peaceful | not [too] noisy",
  lively: "lively | livelier | buzzy | near the (action | nightlife | bars)",
  waterfront: `waterfront | beachfront | seafront | (sea | ocean) (view | views)
    | (by | on | near | nearer [to] | next to | (close | closer) to) the (water | sea | beach
    | river | ocean | coast | lake)`,
  boutique: "boutique",
  family: "(family | kid | child) friendly",
  hostel: "[backpackers] hostel | hostels | dorm | dorms",
  apartment: "apartment | apartments | airbnb | airbnbs | a flat | self catering",
};

export const PRICE_LEVELS: Record<PriceLevel, string> = {
  budget: "cheap | inexpensive | affordable | basic | low cost | backpacker",
  mid: "mid range | midrange | mid priced | moderate | (3 | three) star",
  high: `luxury | luxurious | high end | upscale | posh | fancier | fancy (hotel | hotels) | nicer | splurge
    | (4 | 5 | four | five) star`,
};

export const PACES: Record<Pace, string> = {
  relaxed: `relaxed | relaxing | something calm | slow | chill | chilled | easy going | unhurried | laid back | leisurely | lazy
    | low key | gentle
    | take it (easy | slow) | easy (pace | days)
    | (no | not) [need to | want to | want | like | be | too | in a] [to] (rush | rushing | rushed | hurry)
    | not too much walking | nothing (rushed | hectic) | not a (crazy | packed | hectic | busy) (schedule | itinerary)
    | (not | nothing) too (packed | busy | hectic | intense | rushed | full on | strenuous | tiring | energetic | crazy | mad)
    | (lots | plenty) of (downtime | free time) | a (rest | nap | siesta) (every | each) (day | <part>)`,
  steady: "(steady | moderate | medium | normal | balanced) pace | balanced",
  packed: `[action | jam] packed | busy (days | schedule | itinerary) | fast paced | fast pace
    | intense
    | see (everything | as much as (possible | we can | i can))
    | (pack | cram | fit | do) [in] as much [in] as (possible | (we | i | you) can) | (pack | cram) (it | everything | a lot | lots) in`,
};

export const PACE_CHANGES: Partial<Record<Pace, string>> = {
  relaxed: `slower | easier | lighter | calmer | gentler | lazier | slow [it | things] down | slow .. down
    | lighten [up] | tone it down
    | more (relaxed | relaxing | chill | chilled | leisurely | downtime | free time | rest
    | breathing room)
    | (less | too | way too) (packed | busy | rushed | hectic | intense | full | tiring | walking)
    | too much (going on | walking | $)
    | (fewer | less | too many) (things | activities | stops | sights) | do less`,
  packed: `speed (it | things) up | (do | see) more (each | every | per) day | busier | fuller | faster | more (packed | things | activities | sights | stuff | to do)
    | pack [in] more [in]
    | (looks | is | feels) [a bit] empty | too (slow | empty | light | relaxed)
    | (do | see) more $`,
};

export const DIETS = {
  vegetarian: "vegetarian | vegetarians | veggie | veggies | (do | does) not eat meat | no meat",
  vegan: "vegan | vegans | plant based",
  pescatarian: "pescatarian | pescetarian",
  "gluten-free":
    "gluten free | coeliac | celiac | (no | can not (eat | have) | allergic to) gluten",
  "dairy-free": "dairy free | lactose intolerant | (no | can not (eat | have) | allergic to) dairy",
  "nut-free": "(nut | peanut) (allergy | free) | allergic to (nuts | peanuts)",
  "no shellfish": "shellfish allergy | allergic to (shellfish | seafood)",
  "no pork": "(no | (do | does) not eat) pork",
  "no beef": "(no | (do | does) not eat) beef",
  "no beef or pork": "(no | (do | does) not eat) (beef (or | and) pork | pork (or | and) beef)",
  halal: "halal",
  kosher: "kosher",
};

export const WISHES = `(anniversary | honeymoon | birthday | romantic
  | (hen | stag) [do | party]
  | (bachelor | bachelorette) party | reunion | babymoon | graduation
  | [team | company | work] (offsite | retreat) | quirky | authentic
  | off the beaten (path | track) | hidden gems
  | (no | avoid | hate | without | away from) [the | big] (crowds | tourist traps | queues)
  | (not | nothing) [too] (touristy | crowded) | (family | kid | child) friendly | adventurous
  | something fun)`;

export const MEALS = "(dinner | lunch | breakfast | brunch | supper | drinks | meal)";
export const EVENTS = `(meeting | session | workshop | wedding | conference | call | standup
  | presentation
  | ceremony | appointment | keynote | retro | hackathon | talk | interview | reception)`;

export const STOPOVER = `(connection | connections | layover | layovers | stopover | stopovers | connecting (flight | flights)
    | transfer | transfers)`;
export const JOURNEY = `(leg | legs | journey | journeys | drive | drives | driving | flight | flights
  | train | trains | travel [days | time] | travelling | bus | buses | rides | ride
  | in (a | the) car | on (a | the) (train | bus | plane))`;
export const THINGS = `[big | main | major] (activities | activity | things | thing | sights | sight | stops
    | attractions | museums | museum)`;
