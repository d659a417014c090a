import type { VNode } from "preact";
import { formatChance } from "../../../odds/report/format.js";
import { Button } from "../../kit/button.js";
import type { Chances, OrReason } from "./answer.js";
import css from "./lab.module.css";
import { hitsAll, type LabRaid, withOtherAim } from "./setup.js";

interface BossAimProps {
  readonly fight: LabRaid;
  /** The chances if the boss aimed the other way, once they are known. */
  readonly other: OrReason<Chances> | undefined;
  readonly onChange: (fight: LabRaid) => void;
}

/** Says whether the boss hits everyone, and what the odds would be the other way. */
export function BossAim({ fight, other, onChange }: BossAimProps): VNode {
  const isAll = hitsAll(fight);
  return (
    <div class={`caption caution ${css.bossAim}`} aria-busy={other === undefined}>
      <p>
        <b>
          {isAll ? "The boss hits every member with each attack" : "The boss aims at one member at a time"}
        </b>
        {fight.boss.targets === undefined ? ", unless you say otherwise." : "."}{" "}
        {typeof other !== "string" && (
          <>
            If it {isAll ? "picked one at random" : "hit them all"}, the party would win{" "}
            <b>{other ? `${formatChance(other.win, other)}.` : "…"}</b>
          </>
        )}
      </p>
      <Button small onClick={() => onChange(withOtherAim(fight))}>
        {isAll ? "Make it pick one" : "Make it hit all"}
      </Button>
    </div>
  );
}
