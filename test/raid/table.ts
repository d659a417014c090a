import { classicRaid, Raid } from "../../src/games/raid/index.js";
import { Session } from "../../src/index.js";

/** A raid with shorthands for tests. Each shorthand returns the table, so that they chain. */
export function table(setup = classicRaid, raid = new Raid()) {
  const session = new Session(raid, setup, "test");
  const self = {
    raid,
    session,
    get panels() {
      return raid.panels(session.state);
    },
    unit: (name) => raid.unit(session.state, name),
    do(type, unit, id, count) {
      session.play({ type, unit, id, count });
      return self;
    },
    times(count, type) {
      for (let done = 0; done < count; done++) self.do(type);
      return self;
    },
  };
  return self;
}
