import { Component, type ReactNode } from "react";
import { defineTexts } from "../../wording/language";
import { usePreferences } from "../state/preferences";

const texts = defineTexts(
  { message: "Spillway could not show this. Your saved jobs are safe.", restart: "Start again" },
  { message: "Spillway 无法显示当前内容。你保存的作业不受影响。", restart: "重新开始" },
);

/** Job code can spoil what its worker reports. The way out leaves the address behind, so the job is not run again. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    const text = texts[usePreferences.getState().language];
    return (
      <div role="alert" className="page-notice">
        <p>{text.message}</p>
        <button className="button" onClick={() => location.assign(location.pathname)}>
          {text.restart}
        </button>
      </div>
    );
  }
}
