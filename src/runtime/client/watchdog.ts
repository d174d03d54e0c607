import { layerSettings, SETTINGS } from "../../engine/config/settings";
import type { Failure, Whereabouts } from "../problems";
import type { Pulse } from "../pulse";
import type { ProgramCall } from "./programCall";

export const NO_PULSE: Pulse = { advance: 0, steps: 0, readBytes: 0, largestRead: 0, writtenBytes: 0 };

/** Hadoop's setting, in milliseconds. 0 means no limit. */
export const TIMEOUT_KEY = SETTINGS.taskTimeout.key;
export const HADOOP_TIMEOUT_SECONDS = 600;

/** Seconds until it is worth telling. A sort has at most a record for each step so far, and a long line takes one read. */
const PATIENCE = { least: 5, perStep: 2e-6, perByte: 1e-7, most: 30 };
/** What may be written while no input is consumed: this much, and so many times all that was read. */
const OUTPUT = { bytes: 2 ** 30, perByteRead: 20 };

/** A program that has got no further in its input for a while. It may be slow, or may never end. */
export interface Stall {
  seconds: number;
  where: Whereabouts;
  /** When it will be stopped. Infinity if only the user can do that. */
  timeoutSeconds: number;
}

/**
 * Follows the pulses of one call. It counts ticks of a timer and reads no clock, so a sleeping laptop, a throttled tab
 * and a busy page only make it more patient.
 */
export class Watchdog {
  /** Since the call last got further. */
  seconds = 0;
  private secondsSinceWrite = 0;
  private latest = NO_PULSE;
  private atAdvance = NO_PULSE;
  private reported: Whereabouts | undefined;

  constructor(
    private readonly call: ProgramCall,
    private readonly usualTimeout: number,
  ) {}

  /** Undefined unless the settings give one. Most calls end before it is asked for. */
  private get setTimeout(): number | undefined {
    const seconds = parseFloat(layerSettings(this.call.settings)[TIMEOUT_KEY]) / 1000;
    return Number.isNaN(seconds) ? undefined : seconds || Infinity;
  }

  get where(): Whereabouts {
    return { task: this.call.task, ...this.reported };
  }

  get stall(): Stall | null {
    const { least, perStep, perByte, most } = PATIENCE;
    const { steps, largestRead } = this.atAdvance;
    const { seconds, where, setTimeout: timeoutSeconds = this.usualTimeout } = this;
    const patience = Math.min(most, Math.round(least + perStep * steps + perByte * largestRead));
    return seconds < patience ? null : { seconds, where, timeoutSeconds };
  }

  feed(pulse: Pulse): void {
    if (pulse.advance !== this.latest.advance) [this.atAdvance, this.seconds, this.reported] = [pulse, 0, undefined];
    if (pulse.writtenBytes !== this.latest.writtenBytes) this.secondsSinceWrite = 0;
    this.reported = pulse.where ?? this.reported;
    this.latest = pulse;
  }

  /** To be called once a second. Gives the failure, once there is one. */
  tick(): Failure | undefined {
    const { latest, setTimeout, usualTimeout } = this;
    const [seconds, sinceWrite] = [this.seconds++, this.secondsSinceWrite++];
    const written = latest.writtenBytes - this.atAdvance.writtenBytes;
    // Hadoop takes writing for progress, and lets a loop fill the disk.
    const isFlooding = written > OUTPUT.bytes + OUTPUT.perByteRead * latest.readBytes;
    const isOver = setTimeout ? seconds >= setTimeout : isFlooding || Math.min(seconds, sinceWrite) >= usualTimeout;
    if (!isOver) return undefined;
    return {
      ...this.where,
      problem: written > 0 ? { code: "endlessOutput" } : { code: "endlessLoop", seconds, byUser: false },
    };
  }
}
