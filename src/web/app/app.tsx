import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { Announcer, forgetNews } from "../kit/announcer.js";
import { useListener } from "../kit/events.js";
import { closeQuestion, QuestionBox } from "../kit/questions.js";
import { hasShownScreen, type Route, route } from "../kit/router.js";
import { siteTitle } from "../kit/site.js";
import { Trouble } from "../kit/trouble.js";
import { problemText, say } from "../kit/words.js";
import { stopSounds } from "../stage/sound.js";
import type { Edition, Screen } from "./edition.js";
import { Header } from "./header.js";
import { NoticeList } from "./notice-list.js";

/** Loads a screen and shows it. If either fails, or the screen fails later, it shows a way back instead. */
function ScreenHost({ screen, at }: { screen: Screen; at: Route }): VNode {
  const [loaded, setLoaded] = useState<VNode>();
  const [failure, setFailure] = useState<unknown>();
  useErrorBoundary(setFailure);
  // Errors in handlers and in the frame loop pass no error boundary.
  useListener("error", ({ error }) => error && setFailure(error));
  useEffect(() => {
    screen
      .load()
      .then(({ openScreen }) => openScreen(at))
      .then(setLoaded, setFailure);
    return () => {
      stopSounds();
      forgetNews();
      closeQuestion();
    };
  }, [screen]);
  useEffect(() => {
    if (loaded || failure) hasShownScreen.value = true;
  }, [loaded, failure]);

  if (failure) return <Trouble title={say("error.screen")} message={problemText(failure)} canRetry />;
  return loaded ?? <p class="loading">{say("page.loading")}</p>;
}

export function App({ edition }: { edition: Edition }): VNode {
  const at = route.value;
  const screen = Object.hasOwn(edition.screens, at.name) ? edition.screens[at.name] : undefined;
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = screen && at.name ? `${screen.title} · ${siteTitle}` : siteTitle;
    // A page in a frame must not take the focus by itself when it loads.
    if (at.visit === 0) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [at, screen]);

  return (
    <>
      <Header edition={edition} current={at.name} skip={() => main.current?.focus()} />
      <NoticeList />
      <main ref={main} tabIndex={-1} aria-label={screen?.title}>
        {screen ? (
          <ScreenHost key={at.visit} screen={screen} at={at} />
        ) : (
          <Trouble title={say("error.noScreen")} message={say("error.mistyped")} />
        )}
      </main>
      <QuestionBox />
      <Announcer />
    </>
  );
}
