name: Phuket
aliases: [Patong]
source: Model-written. Hours and prices are typical; check before you go.
kind: island
country: TH
regions: [southern Thailand]
at: [7.8470, 98.2985]
timezone: Asia/Bangkok
currency: THB
why: Long Andaman beaches, with boats to limestone islands.
rating: 4
nights: {min: 3, ideal: 5}
airport: {code: HKT, minutes: 65}
station: false
climate:
  high: [33, 34, 34, 34, 33, 32, 32, 32, 31, 31, 32, 32]
  low: [25, 25, 26, 26, 26, 26, 25, 26, 25, 25, 25, 25]
  rainDays: [4, 3, 6, 10, 17, 16, 16, 17, 19, 20, 13, 7]
stays:
  - {area: Karon, at: [7.8470, 98.2960], tags: [central, waterfront, family], budget: 1000, mid: 2600, high: 6500, why: Resorts behind three kilometres of sand.}
  - {area: Kata, at: [7.8200, 98.3010], tags: [waterfront, walkable, quiet], budget: 1100, mid: 2800, high: 8000, why: A sheltered bay with a village behind it.}
  - {area: Patong, at: [7.8930, 98.2990], tags: [lively, waterfront], budget: 900, mid: 2400, high: 6000, why: Loud until dawn.}
  - {area: Old Town, at: [7.8845, 98.3890], tags: [boutique, walkable, hostel], budget: 700, mid: 1700, high: 3800, why: Shophouse hotels and the best food.}
eats:
  - {area: Karon, at: [7.8475, 98.2950], lunch: 250, dinner: 500, why: Grilled fish across from the beach.}
  - {area: Kata, at: [7.8205, 98.3005], lunch: 250, dinner: 550, why: Yellow crab curry at sunset.}
  - {area: Patong, at: [7.8915, 98.3010], lunch: 250, dinner: 550, why: Seafood stalls and late kitchens.}
  - {area: Old Town, at: [7.8848, 98.3885], lunch: 180, dinner: 420, why: Hokkien noodles and braised pork.}
  - {area: Rawai, at: [7.7750, 98.3280], lunch: 300, dinner: 600, why: Buy from the boats and have it cooked.}
links: []
dayTrips: []
sights:
  - {name: Kata Beach, at: [7.8200, 98.2975],
     kind: beach, interests: [beaches, sports], setting: outdoor, minutes: 180, rating: 5,
     hours: "08:00-18:30", price: 0, why: Soft sand and calm water in winter; heed the red flags in summer.}
  - {name: Karon Beach, at: [7.8440, 98.2935],
     kind: beach, interests: [beaches], setting: outdoor, minutes: 150, rating: 4,
     hours: "08:00-18:30", price: 0, why: Wide enough to find a patch of your own.}
  - {name: Nai Harn Beach, aliases: [Nai Harn], at: [7.7770, 98.3050],
     kind: beach, interests: [beaches, nature], setting: outdoor, minutes: 180, rating: 4,
     hours: "08:00-18:30", price: 0, why: A green-sided bay with hardly a building.}
  - {name: Kamala Beach, wikipedia: Kamala Beach, at: [7.9560, 98.2825],
     kind: beach, interests: [beaches], setting: outdoor, minutes: 150, rating: 3,
     hours: "08:00-18:30", price: 0, why: A gentle shore beside a fishing village.}
  - {name: Phang Nga Bay by boat, aliases: [Phang Nga, James Bond Island], at: [8.2745, 98.5010],
     kind: excursion, interests: [nature, photography], setting: outdoor, minutes: 270, travelMinutes: 100, rating: 5, stepFree: false,
     hours: "09:30-16:30", price: 2500, why: Canoe through sea caves under limestone towers.}
  - {name: Phi Phi Islands by boat, aliases: [Phi Phi, Maya Bay], at: [7.7400, 98.7780],
     kind: excursion, interests: [beaches, nature, photography], setting: outdoor, minutes: 270, travelMinutes: 110, rating: 4, stepFree: false,
     hours: "09:30-16:30", price: 2800, why: Snorkelling below sheer cliffs.}
  - {name: Phuket Old Town, aliases: [Thalang Road], at: [7.8848, 98.3890],
     kind: neighbourhood, interests: [architecture, history, photography], setting: outdoor, minutes: 120, rating: 5,
     hours: "09:00-21:00", price: 0, why: Painted shophouses built on tin money.}
  - {name: Wat Chalong, wikipedia: Wat Chalong, at: [7.8468, 98.3369],
     kind: temple, interests: [architecture, history], setting: mixed, minutes: 60, rating: 4,
     hours: "08:00-17:00", price: 0, why: The island's most revered temple.}
  - {name: Promthep Cape, aliases: [Promthep], at: [7.7620, 98.3055],
     kind: viewpoint, interests: [photography, nature], setting: outdoor, minutes: 60, rating: 4,
     hours: "08:00-19:00", price: 0, why: The southern tip and its sunsets.}
  - {name: Karon Viewpoint, at: [7.7973, 98.3022],
     kind: viewpoint, interests: [photography], setting: outdoor, minutes: 30, rating: 3,
     hours: "08:00-19:00", price: 0, why: Three bays in a row.}
  - {name: Thai Hua Museum, at: [7.8855, 98.3865],
     kind: museum, interests: [history], setting: indoor, minutes: 60, rating: 3,
     hours: "09:00-17:00", price: 200, why: The story of the Chinese tin miners in their old school.}
  - {name: Sunday Walking Street, aliases: [Lard Yai], at: [7.8847, 98.3905],
     kind: market, interests: [food, shopping], setting: outdoor, minutes: 100, rating: 4,
     hours: "Su 16:00-22:00", price: 0, why: Thalang Road fills with snacks and buskers.}
  - {name: Banzaan Market, at: [7.8912, 98.3017],
     kind: market, interests: [food], setting: indoor, minutes: 45, rating: 2,
     hours: "07:00-17:00", price: 0, why: Tropical fruit and tanks of shellfish.}
  - {name: Bangla Road, at: [7.8935, 98.2970],
     kind: nightlife, interests: [nightlife, music, dancing], setting: mixed, minutes: 120, rating: 3, minAge: 20,
     hours: "19:00-23:59", price: 600, why: Neon and bands from end to end.}
  - {name: Phuket Aquarium, at: [7.8035, 98.4078],
     kind: zoo, interests: [nature], setting: indoor, minutes: 75, rating: 2,
     hours: "08:30-16:30", price: 180, why: Reef fish for a wet afternoon.}
  - {name: Cooking class in Kata, at: [7.8215, 98.3050],
     kind: class, interests: [cooking, food], setting: indoor, minutes: 210, rating: 3,
     hours: "09:00-14:00", price: 1800, why: Pound a curry paste and eat the result.}
