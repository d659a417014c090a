import type { VNode } from "preact";
import { drafts, typeInto } from "../draft.js";
import { AddressField, DraftText, Section, withScheme } from "../fields.js";

function Listeners(): VNode {
  const { notify = [] } = drafts.present;
  const complete = (): void => {
    if (notify.some((line) => withScheme(line) !== line)) typeInto(["notify"], notify.map(withScheme));
  };
  return (
    <DraftText
      path={["notify"]}
      label="Other sites that may listen to the game"
      help="One a line. Like the page that shows the game, they hear of each start, score, reward and click."
      placeholder="https://shop.example"
      rows={2}
      value={notify.join("\n")}
      read={(typed) => typed.split("\n")}
      onBlur={complete}
    />
  );
}

export function ShopSection(): VNode {
  return (
    <Section title="Your shop">
      <div class="columns">
        <DraftText
          path={["link", "label"]}
          label="Button at game over"
          help="Its words, such as “See the collection”."
        />
        <AddressField path={["link", "url"]} label="Where the button leads" />
        <AddressField
          path={["hostedAt"]}
          label="Address of the game"
          help="A new folder of its own, which you will upload it to."
        />
        <AddressField
          path={["url"]}
          label="Page that shows the game"
          help="If a page of yours frames it. Shared links lead here."
        />
      </div>
      <Listeners />
    </Section>
  );
}
