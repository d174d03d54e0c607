import { currentWorkspace } from "../state/store";
import { currentNavigation, goToNumber, step } from "./navigation";
import { pause, usePlayback } from "./playback";
import { storyOf } from "./story";

/** Long enough to read a line of narration. */
const STEP_MILLISECONDS = 1200;

/** Counts the times that play has begun, so that a loop can tell when it has been replaced. */
let plays = 0;

export async function togglePlay(): Promise<void> {
  const { position } = currentNavigation();
  if (usePlayback.getState().playing || !position) return pause();
  const play = ++plays;
  const goesOn = () => play === plays && usePlayback.getState().playing && currentWorkspace().view.tab === "step";
  usePlayback.setState({ playing: true });
  const story = storyOf(position.run);
  if (story.numberOf(position.cursor) === story.length - 1) await goToNumber(0);
  while (goesOn() && (await step(1))) {
    await new Promise((resume) => setTimeout(resume, STEP_MILLISECONDS / usePlayback.getState().speed));
  }
  if (play === plays) pause();
}
