import type { VNode } from "preact";
import { catalogueOf } from "../../../../site/words/catalogue.js";
import { typeInto } from "../draft.js";
import { AddressField, type DraftFieldProps, DraftText, draftValue, idOf, Section } from "../fields.js";
import { review } from "../review.js";

const twoDigits = (number: number): string => String(Math.floor(number)).padStart(2, "0");

/** A moment as this computer's clock shows it, in the form of a `datetime-local` box. */
function localTime(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16) ?? "";
}

/** A time on this computer's clock, with the offset that its zone has on that day. */
function withZone(local: string): string {
  const minutes = -new Date(local).getTimezoneOffset();
  const size = Math.abs(minutes);
  return `${local}${minutes < 0 ? "-" : "+"}${twoDigits(size / 60)}:${twoDigits(size % 60)}`;
}

function MomentField(field: DraftFieldProps): VNode {
  const { path } = field;
  // A box with a day and no time has no value, and must not pass for one that was left empty.
  const read = (local: string): string | undefined => {
    const box = document.getElementById(idOf(path)) as HTMLInputElement;
    return local ? withZone(local) : box.validity.badInput ? "" : undefined;
  };
  const moment = String(draftValue(path) ?? "");
  return (
    <DraftText
      {...field}
      help={`In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}
      type="datetime-local"
      value={/^0/.test(moment) ? moment.slice(0, 16) : localTime(moment)}
      read={read}
      onBlur={() => localTime(moment) || typeInto(path, read(""))}
    />
  );
}

export function SignUpSection(): VNode {
  const { words } = catalogueOf(review.value.shown);
  return (
    <Section title="Sign-up, terms and dates">
      <p class="muted">
        After a run, players can give their email address to your mail or form service. Before the start and
        after the end, the game offers no reward and no sign-up.
      </p>
      <div class="columns">
        <AddressField
          path={["signUp", "url"]}
          label="Where sign-ups go"
          help="Your form's address at Formspree or the like, or the action of Mailchimp's embedded form."
        />
        <DraftText
          path={["signUp", "emailField"]}
          label="Name of the email field"
          help="Only if your service asks for a name other than email."
        />
        <DraftText
          path={["signUp", "consent"]}
          label="What players agree to"
          placeholder={String(words["signUp.consent"])}
          rows={3}
        />
        <AddressField path={["terms"]} label="Page with your terms" />
        <MomentField path={["starts"]} label="Starts" />
        <MomentField path={["ends"]} label="Ends" />
      </div>
    </Section>
  );
}
