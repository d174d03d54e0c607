import { StepBar } from "../../../core/parts/stepBar/StepBar";
import type { Transport } from "../../../core/parts/stepBar/transport";
import { chooseDetail, chooseStepSize, useView } from "../../../core/state/view";
import { goToNumber, step, stopMoving, useNavigation } from "../../../core/stepping/navigation";
import { pause, setSpeed, SPEEDS, usePlayback } from "../../../core/stepping/playback";
import { togglePlay } from "../../../core/stepping/togglePlay";
import { useScene } from "../../../core/stepping/scene";
import { storyOf } from "../../../core/stepping/story";
import { STEP_SIZES, type StepSize } from "../../../core/workspace/workspace";
import { useTexts } from "../../../ui/language";
import { useNarration } from "./useNarration";
import { Glossed } from "../parts/Glossed";
import { texts } from "../texts";
import { useSlider } from "./useSlider";

export function InsideBar() {
  const text = useTexts(texts).controls;
  const { run, cursor } = useScene();
  const { what, why, failed } = useNarration();
  const size = useView("stepSize");
  const replaying = useNavigation("replaying");
  const { playing, speed } = usePlayback();
  const story = storyOf(run);
  const number = story.numberOf(cursor);
  const transport: Transport = {
    atStart: number === 0,
    atEnd: number === story.length - 1,
    playing,
    busy: replaying !== null,
    step: (direction) => (pause(), void step(direction)),
    jump: (to) => (pause(), void goToNumber(to === "start" ? 0 : Infinity)),
    togglePlay: () => void togglePlay(),
  };
  return (
    <StepBar
      what={<Glossed text={what} />}
      why={<Glossed text={why} />}
      failed={failed}
      transport={transport}
      slider={useSlider()}
    >
      {replaying !== null && (
        <p className="replaying card">
          {text.replaying} <progress aria-label={text.replaying} value={replaying} />
          <button className="link" onClick={() => (pause(), stopMoving())}>
            {text.stop}
          </button>
        </p>
      )}
      {playing && (
        <select
          className="button quiet"
          aria-label={text.speed}
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
      )}
      <select
        className="button quiet step-size"
        aria-label={text.size}
        value={size}
        onChange={({ target }) => chooseStepSize(target.value as StepSize)}
      >
        {STEP_SIZES.map((option) => (
          <option key={option} value={option}>
            {text.sizes[option]}
          </option>
        ))}
      </select>
      <button className="button" onClick={() => (pause(), chooseDetail("basics"))}>
        {text.wholeJob}
      </button>
    </StepBar>
  );
}
