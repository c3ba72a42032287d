export const SGF_TYPE = "application/x-go-sgf";

/** Safari reads the address some time after the click. */
const ADDRESS_KEPT_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: string | Blob, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}
