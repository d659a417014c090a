import sword from "icon:broadsword";
import shield from "icon:shield";
import { Fragment, type VNode } from "preact";
import { damageText } from "../../../dice/notation.js";
import type { Raid } from "../../../games/raid/rules.js";
import type { RaidCommand, RaidState, UnitState } from "../../../games/raid/state.js";
import { abilitiesOf, aimOf, armorClassOf } from "../../fighters/summary.js";
import { Button } from "../../kit/button.js";
import { Icon } from "../../kit/icon.js";
import { HealthBar } from "../../kit/meter.js";
import css from "./raid.module.css";
import { layerName, otherChanges, sourcesOf } from "./sources.js";

export const RING = "golden-ring";
/** A longer figure that nothing has changed is not written again as its own base. */
const LONGEST_REPEATED = 8;

interface UnitCardProps {
  readonly raid: Raid;
  readonly state: RaidState;
  readonly unit: UnitState;
  /** Whether it began the raid with rings, and so has a button to take one off. */
  readonly isRingBearer: boolean;
  /** The names of the effects that it bears. */
  readonly effects: readonly string[];
  readonly play: (command: RaidCommand) => void;
  readonly openGear: () => void;
}

/** One unit: its health, its numbers and where they come from, its decorators, and what can be done to it. */
export function UnitCard({ raid, state, unit, isRingBearer, effects, play, openGear }: UnitCardProps): VNode {
  const { name, health, combatant, loadout, status } = unit;
  const built = raid.unit(state, name);
  const decorations = built.decorations();
  const breakdown = raid.breakdown(unit);
  const { attacks = 1 } = loadout.fighter;
  const traits = [
    ...(attacks > 1 ? [`${attacks} attacks`] : []),
    ...aimOf(loadout.fighter),
    ...armorClassOf(loadout.fighter),
    ...abilitiesOf(loadout.fighter),
    ...otherChanges(breakdown),
  ];
  const stats = [
    {
      upgrade: "weapon",
      title: "Weapon",
      icon: sword,
      total: damageText(combatant.formulas, combatant.damageBonus) || 0,
      sources: sourcesOf("damageBonus", loadout.fighter, breakdown),
    },
    {
      upgrade: "armor",
      title: "Armor",
      icon: shield,
      total: combatant.armor,
      sources: sourcesOf("armor", loadout.fighter, breakdown),
    },
  ];
  return (
    <fieldset
      class={`panel ${css.unit}`}
      data-status={status}
      aria-label={name}
      disabled={status !== "fighting" || raid.isOver(state)}
    >
      <p class={`caption ${css.unitName}`}>
        <b>{name}</b>
        <span class="figures">{status === "fighting" ? `${health} hp` : status}</span>
      </p>
      <HealthBar health={health} most={combatant.health} />
      {stats.map(({ upgrade, title, icon, total, sources }) => (
        <p key={upgrade} class={`caption ${css.stat}`}>
          <Icon path={icon} />
          <span>
            <span class="unseen">{upgrade === "weapon" ? "Damage" : "Armor"} </span>
            <b>{total}</b>{" "}
            {(sources.length > 1 || String(total).length <= LONGEST_REPEATED) && (
              <span class="muted">
                =
                {sources.map((term, index) => (
                  <Fragment key={index}>
                    {" "}
                    <span class={css.term}>{term}</span>
                  </Fragment>
                ))}
              </span>
            )}
          </span>
          <Button
            small
            aria-label={`Upgrade ${name} ${title}`}
            onClick={() => play({ type: "upgrade", unit: name, id: upgrade })}
          >
            + {title}
          </Button>
        </p>
      ))}
      {traits.length + effects.length > 0 && (
        <small class={`muted ${css.traits}`} title={[...effects, ...traits].join(" · ")}>
          {effects.map((effect) => (
            <mark key={effect}>{effect}</mark>
          ))}
          {traits.join(" · ")}
        </small>
      )}
      <ol class={css.layers} aria-label={`Decorators on ${name}, innermost first`}>
        {decorations.map((decoration) => (
          <li key={decoration.kind + decoration.item.id}>{layerName(decoration)}</li>
        ))}
      </ol>
      <p class="row">
        <Button small aria-label={`${name} Gear`} onClick={openGear}>
          Gear
        </Button>
        {isRingBearer && (
          <Button
            small
            aria-label={`Remove Ring from ${name}`}
            onClick={() => play({ type: "unequip", unit: name, id: RING })}
          >
            Remove Ring
          </Button>
        )}
        {unit === state.boss ? (
          raid.content.attacks.slice(0, 2).map(({ id, label }) => (
            <Button
              key={id}
              small
              aria-label={`${name} Uses ${label}`}
              aria-pressed={built.attackStrategy().id === id}
              onClick={() => play({ type: "setAttack", unit: name, id })}
            >
              {label}
            </Button>
          ))
        ) : (
          <Button small aria-label={`${name} Flees`} onClick={() => play({ type: "flee", unit: name })}>
            Flee
          </Button>
        )}
      </p>
    </fieldset>
  );
}
