import { type ComponentType, useEffect } from "react";
import { flushSync } from "react-dom";
import { createStore, useStore } from "zustand";

/**
 * A small part of the page whose code is fetched when it is first shown, or by `load`, after which it is on screen.
 * With `lazy`, React would hold back for 300 ms whatever follows a fallback.
 */
export function onDemand<Props extends object>(fetchPart: () => Promise<ComponentType<Props>>) {
  const store = createStore<{ Part?: ComponentType<Props> }>(() => ({}));
  async function load(): Promise<void> {
    if (store.getState().Part) return;
    const Part = await fetchPart();
    flushSync(() => store.setState({ Part }));
  }
  function OnDemand(props: Props) {
    const { Part } = useStore(store);
    useEffect(() => void load().catch(reportError), []);
    return Part && <Part {...props} />;
  }
  return Object.assign(OnDemand, { load });
}
