/** Ten seconds of black with a silent sound track. Every browser plays one of them. */
const CLIPS = { "video/webm": "/awake.webm", "video/mp4": "/awake.mp4" };
const REWIND_AFTER_SECONDS = 5;

/**
 * Plays an unseen video, for which a browser keeps the display on, and returns what stops it.
 * Each browser has its own idea of a video that somebody is watching:
 * - Chromium wants a muted one to cover a fifth of the window, however transparent it is.
 * - Firefox wants a sound track, muted or not.
 * - Safari wants one that is neither muted nor looped, and unmutes only in a gesture.
 */
export function playAwakeVideo(): () => void {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    disableRemotePlayback: true,
    disablePictureInPicture: true,
  });
  video.setAttribute("aria-hidden", "true");
  video.style.cssText =
    "position:fixed;inset:0;z-index:-1;width:100%;height:100%;opacity:0;pointer-events:none";
  for (const [type, src] of Object.entries(CLIPS))
    video.append(Object.assign(document.createElement("source"), { type, src }));

  // A browser that refuses is asked again at the next gesture.
  const play = (): void => void video.play().catch(() => undefined);
  const rewind = (): void => {
    if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
  };
  const onGesture = (): void => {
    // Elsewhere it stays muted, since sound would stop the music on a tablet for nothing.
    if ("webkitSetPresentationMode" in video) video.muted = false;
    play();
  };
  const listening = new AbortController();
  const { signal } = listening;
  video.addEventListener("timeupdate", rewind, { signal });
  video.addEventListener("ended", play, { signal });
  for (const gesture of ["click", "touchend", "keydown"])
    document.addEventListener(gesture, onGesture, { signal, capture: true });
  document.body.append(video);
  play();
  return () => {
    listening.abort();
    video.pause();
    video.remove();
  };
}
