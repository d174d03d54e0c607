import { create } from "zustand";

export const SPEEDS = [0.5, 1, 2, 4, 16];

export const usePlayback = create(() => ({ playing: false, speed: 1 }));

export function pause(): void {
  usePlayback.setState({ playing: false });
}

export function setSpeed(speed: number): void {
  usePlayback.setState({ speed });
}
