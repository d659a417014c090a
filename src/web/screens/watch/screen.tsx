import { edition } from "app:edition";
import type { ComponentProps, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decodeText } from "../../../input/decode-text.js";
import { parseRecording, pastLimit, RECORDING_LIMITS, type Recording } from "../../../recording/recording.js";
import { gameOf, replay } from "../../../recording/replay.js";
import { Field } from "../../kit/field.js";
import { FileInput, useFileDrop } from "../../kit/file-picker.js";
import { Problem } from "../../kit/problem.js";
import type { ScreenProps } from "../../kit/router.js";
import { explained, problemText, say } from "../../kit/words.js";
import { recordingOf, watch } from "../../state/recordings.js";
import { Player } from "./player.js";

async function prepare(recording: Recording): Promise<Omit<ComponentProps<typeof Player>, "code">> {
  const known = Object.entries(edition.viewers).map(([id, load]) => ({ id, load }));
  const viewer = await (await gameOf(recording, known).load()).loadViewer();
  return { viewer, session: replay(recording, viewer.game).session };
}

async function readFile(file: File): Promise<Recording> {
  if (file.size > RECORDING_LIMITS.characters) throw pastLimit("characters");
  return parseRecording(decodeText(new Uint8Array(await file.arrayBuffer())));
}

function Opener({ problem, open }: { problem: string | undefined; open: (file: File) => void }): VNode {
  useFileDrop(([file]) => open(file));
  return (
    <section class="page" aria-labelledby="replays">
      <h1 id="replays">{say("replay.screen")}</h1>
      {problem && (
        <Problem>
          {problem} {say("error.unchanged")}
        </Problem>
      )}
      <p>{say("replay.intro")}</p>
      <Field class="drop" label={say("replay.drop")}>
        {(control) => (
          <FileInput {...control} accept=".json,application/json" onPick={([file]) => open(file)} />
        )}
      </Field>
    </section>
  );
}

/** `#/watch/CODE` plays a recording, and `#/watch` opens one from a file. Neither touches anything saved. */
function WatchScreen({ rest }: ScreenProps): VNode {
  const [ready, setReady] = useState<Awaited<ReturnType<typeof prepare>> | "none" | undefined>(
    rest ? undefined : "none",
  );
  const [problem, setProblem] = useState<string>();
  const fail = (error: unknown): void => {
    setProblem(problemText(error));
    setReady("none");
  };
  useEffect(() => {
    if (!rest) return;
    recordingOf(rest)
      .then(async (recording) =>
        setReady(recording ? await explained("error.replay", () => prepare(recording)) : "none"),
      )
      .catch(fail);
  }, [rest]);
  const open = async (file: File): Promise<void> => {
    try {
      const recording = await explained("error.file", () => readFile(file), { file: file.name });
      const { session } = await explained("error.fileReplay", () => prepare(recording), { file: file.name });
      await watch(session.recording());
    } catch (error) {
      fail(error);
    }
  };

  if (ready === "none") return <Opener problem={problem} open={open} />;
  if (!ready) return <p class="loading">{say("page.loading")}</p>;
  return (
    <>
      <h1 class="unseen">{say("replay.title")}</h1>
      <Player {...ready} code={rest} />
    </>
  );
}

export const openScreen = (props: ScreenProps): VNode => <WatchScreen {...props} />;
