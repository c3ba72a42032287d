import type { ManifestOptions } from "vite-plugin-pwa";
import { SHARE_TARGET } from "../../web/offline/inbox.ts";

const RECORDS = {
  "application/x-go-sgf": [".sgf"],
  "application/x-go-gib": [".gib"],
  "application/x-go-ngf": [".ngf"],
  "application/x-go-ugf": [".ugf", ".ugi"],
};

// Android matches by media type alone, and most apps share a record as one of these.
const SHARED_AS = ["application/octet-stream", "text/plain"];

export const manifest: Partial<ManifestOptions> = {
  name: "Yose: Go endgame calculator",
  short_name: "Yose",
  description: "Exact counts, move values and best play for Go endgames.",
  categories: ["education", "games"],
  display: "standalone",
  background_color: "#f6f2e9",
  theme_color: "#f6f2e9",
  icons: [
    { src: "icons/192.png", sizes: "192x192", type: "image/png" },
    { src: "icons/512.png", sizes: "512x512", type: "image/png" },
    { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
  file_handlers: [{ action: "./", accept: RECORDS }],
  share_target: {
    action: SHARE_TARGET,
    method: "POST",
    enctype: "multipart/form-data",
    params: {
      text: "text",
      files: [{ name: "file", accept: [...Object.entries(RECORDS).flat(2), ...SHARED_AS] }],
    },
  },
};
