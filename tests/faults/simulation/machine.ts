import { Lessons } from "../../../server/lesson/lessons.ts";
import { rollDie } from "../../../shared/game/random.ts";
import { loadDealer } from "../../../shared/party/load-dealer.ts";
import { Referee } from "../../../shared/referee/referee.ts";
import type { Ledger } from "./ledger.ts";
import type { Timeline } from "./timeline.ts";

// Loading takes real time, which a seed cannot replay.
await loadDealer();

const DISK_FULL = new Error("The disk is full.");

/** One run of the server: the real Referee and lessons on a slow disk that fails. A crash stops it at any point in a save. */
export function boot(timeline: Timeline, store, ledger: Ledger) {
  const { now, random } = timeline;
  const after = (ms: number, run: () => void) => {
    const timer = {};
    machine.timers.add(timer);
    const cancel = timeline.after(ms, () => machine.timers.delete(timer) && machine.isUp && run());
    return () => {
      machine.timers.delete(timer);
      cancel();
    };
  };

  const slowly = (write: () => Promise<void>) =>
    new Promise<void>((saved, failed) => {
      after(random(80), () => {
        if (timeline.strikes("failed saves", 8)) return failed(DISK_FULL);
        write().then(() => after(random(80), saved), failed);
      });
    });
  const disk = Object.create(store);
  disk.save = (change) => slowly(() => store.save(change).then(() => ledger.written(change)));
  disk.writes = { add: (...write) => slowly(() => store.writes.add(...write)) };

  const onError = (error: unknown) => error === DISK_FULL || ledger.broken.push(error);
  const clock = { now, date: now, after };
  const referee = new Referee({
    store: disk,
    clock,
    random,
    rollDie: () => rollDie(random),
    onError,
    onChange: (live, change) => lessons.onRoomChange(live, change),
    isCodeTaken: (code) => lessons.has(code),
  });
  const lessons = new Lessons(disk, { referee, clock, random, onError });
  const machine = { referee, lessons, timers: new Set(), isUp: true, isListening: false };
  void lessons.recover().then(() => {
    machine.isListening = true;
  });
  return machine;
}
