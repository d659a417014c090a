import { Fragment, type VNode } from "preact";
import { BATTLE_LIMITS } from "../../../../games/battle/setup.js";
import { at } from "../../../../input/checks.js";
import { changeHero } from "../../../../srd/heroes.js";
import { atLevel, LEVELS, levelsIn } from "../../../fighters/heroes.js";
import { FighterSearch } from "../../../fighters/search-box.js";
import { announceNow } from "../../../kit/announcer.js";
import { Button } from "../../../kit/button.js";
import { DialogButton } from "../../../kit/dialog-button.js";
import { Select, SelectField } from "../../../kit/field.js";
import css from "../lab.module.css";
import { type EncounterProps, FIRST_LEVEL, listsOf, withList, withoutBattle } from "./encounter.js";
import { type AddEntries, Side } from "./side.js";
import { SituationButton } from "./situation.js";
import { StatBlockDialog } from "./stat-block-dialog.js";
import { SuggestDialog } from "./suggest-dialog.js";

/** With any rest, even one that heals nothing, the uses that come back at a rest do so. */
const RESTS = ["short", "0%", "25%", "50%", "75%", "100%"];
const USUAL_REST = "short";

function ClearButton({ encounter, onChange, side }: EncounterProps & { side: "party" | "enemies" }): VNode {
  return (
    <Button
      small
      quiet
      aria-label={`Clear the ${side}`}
      inactive={encounter[side].length === 0}
      onClick={() => onChange({ ...encounter, [side]: [], title: undefined })}
    >
      Clear
    </Button>
  );
}

function restText(rest: string): string {
  if (rest === "short") return "A short rest, with hit dice";
  return rest ? `A rest that heals ${rest}` : "No rest";
}

function Party({ encounter, onChange }: EncounterProps): VNode {
  const { party } = encounter;
  const levels = levelsIn(party);
  const level = levels.at(-1) ?? FIRST_LEVEL;
  const magicItems = party.find((entry) => entry.magicItems === false)?.magicItems;
  const setLevel = (chosen: number): void =>
    onChange({ ...encounter, party: party.map((entry) => atLevel(entry, () => chosen)) });
  const control = levels.length > 0 && (
    <Select
      aria-label="Level of all heroes"
      value={levels.length > 1 ? 0 : at(levels, 0)}
      options={[
        ...(levels.length > 1 ? [[0, "Mixed levels"] as const] : []),
        ...LEVELS.map((each) => [each, `All at level ${each}`] as const),
      ]}
      onChange={setLevel}
    />
  );
  return (
    <Side title="Party" side={0} {...{ encounter, onChange, control }}>
      {(add) => (
        <div class={css.adders}>
          <FighterSearch
            label="Add to the party"
            placeholder="Add a hero, as in: paladin"
            heroLevel={level}
            isForBattle
            onPick={(entry) => add([changeHero(entry, { magicItems: magicItems ?? entry.magicItems })])}
          />
          <ClearButton side="party" {...{ encounter, onChange }} />
        </div>
      )}
    </Side>
  );
}

function EnemyAdders({
  encounter,
  onChange,
  add,
  side,
}: EncounterProps & { add: AddEntries; side: number }): VNode {
  const suggest = (close: () => void): VNode => (
    <SuggestDialog
      encounter={encounter}
      enemies={at(listsOf(encounter), side)}
      onPick={(enemies) => onChange(withList({ ...encounter, title: undefined }, side, enemies))}
      onClose={close}
    />
  );
  return (
    <div class={css.adders}>
      <FighterSearch
        label="Add an enemy"
        placeholder="Add, as in: 3 orcs, undead or CR 5"
        isForBattle
        onPick={(entry) => add([entry])}
      />
      <DialogButton
        small
        dialog={(close) => <StatBlockDialog onAdd={(pasted) => add(pasted, "pasted")} onClose={close} />}
      >
        Paste a stat block
      </DialogButton>
      <DialogButton small disabled={encounter.party.length === 0} dialog={suggest}>
        Find me a fight
      </DialogButton>
    </div>
  );
}

/** The rest before one of `next`. */
function Rest({ encounter, onChange, index }: EncounterProps & { index: number }): VNode {
  const { next = [] } = encounter;
  const rest = String(next[index]?.rest ?? "");
  const choose = (chosen: string): void =>
    onChange({
      ...encounter,
      next: next.map((battle, each) =>
        each === index ? { enemies: battle.enemies, ...(chosen && { rest: chosen }) } : battle,
      ),
    });
  return (
    <SelectField
      class={`inline ${css.rest}`}
      label={`Before battle ${index + 2}`}
      value={rest}
      options={[...new Set(["", ...RESTS, rest])].map((each) => [each, restText(each)] as const)}
      onChange={choose}
    />
  );
}

/** Who fights: the party, and the enemies of each battle with the rests between. */
export function BattleLineUp({ encounter, onChange }: EncounterProps): VNode {
  const { next = [] } = encounter;
  const battles = next.length + 1;

  const addBattle = (): void => {
    if (battles >= BATTLE_LIMITS.battles) {
      announceNow(`A series has at most ${BATTLE_LIMITS.battles} battles.`);
      return;
    }
    onChange({ ...encounter, next: [...next, { enemies: [], rest: USUAL_REST }] });
    announceNow(`Added battle ${battles + 1}. It has no enemies yet.`);
  };
  const removeButton = (battle: number): VNode => (
    <Button small quiet onClick={() => onChange(withoutBattle(encounter, battle))}>
      Remove battle {battle + 1}
    </Button>
  );

  return (
    <div class={`stack ${css.lineUp}`} data-keeps-focus>
      <Party {...{ encounter, onChange }} />
      {Array.from({ length: battles }, (_, battle) => (
        <Fragment key={`${battle} of ${battles}`}>
          {battle > 0 && <Rest {...{ encounter, onChange }} index={battle - 1} />}
          <Side
            title={battles > 1 ? `Battle ${battle + 1}` : "Enemies"}
            side={battle + 1}
            control={
              battles > 1 ? removeButton(battle) : <ClearButton side="enemies" {...{ encounter, onChange }} />
            }
            {...{ encounter, onChange }}
          >
            {(add) => <EnemyAdders {...{ encounter, onChange, add }} side={battle + 1} />}
          </Side>
        </Fragment>
      ))}
      <div class={`row ${css.partyRow}`}>
        <Button data-lead small inactive={battles >= BATTLE_LIMITS.battles} onClick={addBattle}>
          Add a further battle
        </Button>
        <SituationButton {...{ encounter, onChange }} />
      </div>
    </div>
  );
}
