import type { Trip } from "../trip/trip.ts";

/** At about 50 KB each. */
const MOST_TRIPS = 2000;
const QUIET_MS = 15_000;

export interface Parsed {
  trip: Trip;
  revision: number;
  /** The last write's random id, since a restore can bring a revision round again. */
  write: string | null;
}

/** The trips used last, so that a turn needn't fetch and parse one that nobody has written since. */
export class RecentTrips {
  readonly #byId = new Map<string, Parsed>();
  readonly #expiry = setTimeout(() => this.#byId.clear(), QUIET_MS).unref();

  get(id: string): Parsed | undefined {
    return this.#byId.get(id);
  }

  keep(id: string, parsed: Parsed): void {
    this.#byId.delete(id);
    this.#byId.set(id, parsed);
    if (this.#byId.size > MOST_TRIPS) {
      const [oldest = id] = this.#byId.keys();
      this.#byId.delete(oldest);
    }
    this.#expiry.refresh();
  }
}
