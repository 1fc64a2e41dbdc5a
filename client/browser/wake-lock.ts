import { useEffect } from "preact/hooks";

interface Waker {
  /** Does nothing if the screen is already held. */
  hold(): Promise<unknown>;
  release(): void;
}

function lockWaker(): Waker {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  return {
    hold() {
      lock = lock.then((sentinel) =>
        sentinel?.released === false ? sentinel : navigator.wakeLock.request("screen").catch(() => undefined),
      );
      return lock;
    },
    release: () => void lock.then((sentinel) => sentinel?.release()),
  };
}

/**
 * A page on plain HTTP has no wake lock, but a playing video keeps the screen on. Browsers exempt a live stream from
 * having to be large or audible, so one still frame of a canvas does, and leaves the player's music alone.
 */
function videoWaker(): Waker {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), { className: "waker", muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  return {
    async hold() {
      if (!video.paused && video.readyState > 0) return;
      brush?.fillRect(0, 0, 2, 2);
      await video.play().catch(() => {});
    },
    release() {
      video.srcObject = null;
      video.remove();
    },
  };
}

/** Keeps the screen on. A hidden page loses its hold, and a phone that saves power grants one only after a tap. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const waker = "wakeLock" in navigator ? lockWaker() : videoWaker();
    const hold = (): void => void (document.hidden || waker.hold());
    const chances = ["visibilitychange", "click"];
    for (const name of chances) document.addEventListener(name, hold);
    hold();
    return () => {
      for (const name of chances) document.removeEventListener(name, hold);
      waker.release();
    };
  }, [isWanted]);
}
