import type { Game } from "../../recording/game.js";
import type { Recording } from "../../recording/recording.js";
import { type Replay, replay } from "../../recording/replay.js";
import { load, save } from "./storage.js";

/** How many games opened from different addresses are kept, the latest first. */
const MOST_KEPT = 10;

interface SavedGame {
  readonly address: string;
  readonly recording: Recording;
}

function gamesIn(data: unknown): SavedGame[] {
  if (!Array.isArray(data) || data.some((game) => typeof game?.address !== "string")) throw new TypeError();
  return data;
}

/** Where one game in progress is kept. */
export class SaveSlot<Setup, State, Command, Event> {
  private readonly key: string;
  private readonly address: string;

  /** A game opened from a link, which `params` tell, is kept apart from the player's own and from other links'. */
  constructor(
    private readonly game: Game<Setup, State, Command, Event>,
    params: URLSearchParams,
  ) {
    this.address = params.toString();
    const kind = params.has("daily") ? "daily-" : "linked-";
    this.key = `${this.address ? kind : ""}${game.id}`;
  }

  /** The game as it was left: this tab's own if it has one, and otherwise the latest of any tab. */
  resume(): Replay<Setup, State, Command, Event> | undefined {
    const open = (data: unknown): Replay<Setup, State, Command, Event> | undefined => {
      const game = gamesIn(data).find(({ address }) => address === this.address);
      return game && replay(game.recording, this.game);
    };
    const latest = load(this.key, open);
    return load(this.key, open, "sessionStorage") ?? latest;
  }

  /** Keeps a game, or with none forgets this address's. */
  keep(session: { recording(): Recording } | undefined): void {
    const own = session ? [{ address: this.address, recording: session.recording() }] : [];
    for (const area of ["sessionStorage", "localStorage"] as const) {
      const others = load(this.key, gamesIn, area)?.filter(({ address }) => address !== this.address) ?? [];
      const games = [...own, ...others].slice(0, MOST_KEPT);
      save(this.key, games.length > 0 ? games : undefined, area);
    }
  }
}
