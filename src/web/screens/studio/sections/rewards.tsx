import type { VNode } from "preact";
import { SelectField } from "../../../kit/field.js";
import { drafts, setField } from "../draft.js";
import { AddressField, DraftText, NumberField, Section } from "../fields.js";
import { ItemList } from "../item-list.js";

const DELIVERIES = [
  ["shown", "Yes: the game shows it"],
  ["mailed", "No: we mail it after sign-up"],
] as const;

export function RewardsSection(): VNode {
  const { rewards = [] } = drafts.present;
  const fresh = (): object => ({
    cleared: 10 + Math.max(0, ...rewards.map(({ cleared }) => Number(cleared) || 0)),
  });
  return (
    <Section title="Rewards">
      <ItemList field="rewards" noun="Reward" addLabel="Add a reward" fresh={fresh} firstField="text">
        {(path, index) => (
          <>
            <DraftText path={[...path, "text"]} label="What is won" />
            <NumberField
              path={[...path, "cleared"]}
              label="Won at"
              help="Obstacles in one run. 10 take about 20 seconds."
            />
            <SelectField
              label="May its code become public?"
              hint={
                rewards[index]?.mailed
                  ? "The game never holds the code."
                  : "The game hides a code from search engines, but not from a programmer."
              }
              value={rewards[index]?.mailed ? "mailed" : "shown"}
              options={DELIVERIES}
              onChange={(choice) => setField([...path, "mailed"], choice === "mailed" || undefined)}
            />
            {!rewards[index]?.mailed && <DraftText path={[...path, "code"]} label="Code" />}
            <AddressField path={[...path, "url"]} label="Where to use it" />
          </>
        )}
      </ItemList>
    </Section>
  );
}
