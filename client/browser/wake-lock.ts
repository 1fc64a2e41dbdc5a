import { useEffect } from "preact/hooks";
import silence from "./silence.mp4";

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

/** A page on plain HTTP has no wake lock, but a playing video keeps the screen on. */
function videoWaker(): Waker {
  const video = Object.assign(document.createElement("video"), { className: "waker", playsInline: true, tabIndex: -1 });
  video.setAttribute("aria-hidden", "true");
  let brush: CanvasRenderingContext2D | null = null;
  if (navigator.vendor.startsWith("Apple")) {
    // WebKit counts only an unmuted video with sound, and not one that loops. This is four seconds of silence.
    video.src = silence;
    video.addEventListener("timeupdate", () => {
      if (video.currentTime > 2) video.currentTime = 0;
    });
  } else {
    // Elsewhere a live stream need not be audible, so a still canvas needs no tap and leaves the player's music alone.
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    brush = canvas.getContext("2d");
    Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
  }
  document.body.append(video);
  return {
    async hold() {
      if (!video.paused && video.readyState > 0) return;
      brush?.fillRect(0, 0, 2, 2);
      await video.play().catch(() => {});
    },
    release() {
      video.pause();
      video.srcObject = null;
      video.remove();
    },
  };
}

/** Keeps the screen on. A hidden page loses its hold, and an iPhone, or a phone that saves power, grants one only after a tap. */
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
