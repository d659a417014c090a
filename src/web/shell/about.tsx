import { edition } from "app:edition";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../platform/download.js";
import { siteTitle } from "../platform/site.js";
import { type SetAside, setAsideData } from "../platform/storage.js";

function SetAsideRow({ data, onChange }: { data: SetAside; onChange: () => void }): VNode {
  const restore = (): void => {
    data.restore();
    location.reload();
  };
  const discard = (): void => {
    data.discard();
    onChange();
  };
  return (
    <li class="row">
      <b>{data.name}</b>
      <button type="button" class="small" onClick={() => download(`${data.name}.json`, data.text)}>
        Download
      </button>
      <button type="button" class="small" onClick={restore}>
        Try it again
      </button>
      <button type="button" class="small" onClick={discard}>
        Delete for good
      </button>
    </li>
  );
}

export function AboutScreen(): VNode {
  const [kept, setKept] = useState(setAsideData);
  return (
    <article class="page">
      <h1>About {siteTitle}</h1>
      {edition.about}
      <h2>Your data</h2>
      <p>
        Your games, records and settings stay in this browser. There is no account and no tracking.{" "}
        {"serviceWorker" in navigator
          ? "After the first visit it all works without a network."
          : "It needs the network here, because a browser keeps an offline copy only of a site on https."}
      </p>
      <p>
        Safari deletes a site's data after seven days without a visit, and keeps none for a game that is
        framed in another site's page. Download what you want to keep. The app needs Safari 16.4 or later.
      </p>
      {kept.length > 0 && (
        <>
          <p>This saved data could not be opened, and was set aside untouched:</p>
          <ul class="stack">
            {kept.map((data) => (
              <SetAsideRow key={data.name + data.text} data={data} onChange={() => setKept(setAsideData())} />
            ))}
          </ul>
        </>
      )}
      <h2>Credits</h2>
      <ul>
        <li>Made with Ogrefall, under the MIT licence.</li>
        <li>
          Icons by Lorc, Delapouite and the other artists of{" "}
          <a href="https://game-icons.net">game-icons.net</a>, recoloured, under{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        </li>
        <li>The title font is Shojumaru, by Astigmatic, under the SIL Open Font License.</li>
        <li>
          The <a href="licences.txt">licences of the font and of the libraries</a> in this site.
        </li>
        {edition.credits}
      </ul>
    </article>
  );
}
