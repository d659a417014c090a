import type { Game } from "../../core/game.js";
import type { Recording } from "../../core/recording.js";
import { type Replay, replay } from "../../core/replay.js";
import { load, save } from "./storage.js";

/** Where one game in progress is kept. */
export class SaveSlot<Setup, State, Command, Event> {
  private readonly key: string;
  private readonly address: string;

  /** A game opened from a link, which `params` tell, has a slot apart from the player's own. */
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
      const { address, recording } = data as { address: string; recording: Recording };
      const played = replay(recording, this.game);
      return address === this.address ? played : undefined;
    };
    const latest = load(this.key, open);
    return load(this.key, open, "sessionStorage") ?? latest;
  }

  /** Keeps a game, or with none empties the slot. */
  keep(session: { recording(): Recording } | undefined): void {
    const data = session && { address: this.address, recording: session.recording() };
    save(this.key, data, "sessionStorage");
    save(this.key, data);
  }
}
