import { announce } from "../storage/messages";

const CHECK_EVERY_MS = 60 * 60 * 1000;

function offer(text: string, run: () => void): void {
  announce({ topic: "update", tone: "info", text, action: { label: "Update now", run } });
}

function watch(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  let hasVersion = serviceWorker.controller !== null;
  let isAccepted = false;

  function offerWaiting(): void {
    if (!hasVersion || !registration.waiting) return;
    offer("A new version of Yose is ready. Your work stays as it is.", () => {
      isAccepted = true;
      registration.waiting?.postMessage("take-over");
    });
  }
  function watchInstalling(): void {
    registration.installing?.addEventListener("statechange", offerWaiting);
  }

  // Only the tab where the user asked for it reloads.
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasVersion) offer("Yose has been updated. This tab has the old version.", reload);
    if (isAccepted) reload();
    hasVersion = true;
  });
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerWaiting();
  setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
}

function reload(): void {
  location.reload();
}

/** Stores the site for use offline, and offers each new version. The app works without this. */
export async function keepOffline(): Promise<void> {
  try {
    watch(await navigator.serviceWorker.register("service-worker.js"));
  } catch {
    // There are no service workers over plain HTTP, or where storage is blocked.
  }
}
